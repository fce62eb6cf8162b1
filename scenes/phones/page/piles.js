/** Looks through a pile. Its cards are fetched a few at a time, as they are scrolled to. */

/** @import { CloseUp, PileCards, PileEntry, Seat, Send } from "./types.js" */

import { button, make } from "./dom.js";
import { imageOf } from "./pictures.js";
import { closeUp, offerWayBack, openSheet, sheetShows } from "./sheet.js";

export class Piles {
  #send;
  #seats;
  /** @type {{pile: PileEntry, goBack: (() => void) | undefined, remark: HTMLElement, grid: HTMLElement} | undefined} */
  #open;
  #next = 0;
  #more = make("div", "more");
  #watcher = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.#fetch());

  /**
   * @param {Send} send
   * @param {() => Seat[]} seats
   */
  constructor(send, seats) {
    this.#send = send;
    this.#seats = seats;
  }

  /**
   * @param {PileEntry[]} piles
   * @param {() => void} [goBack]
   */
  buttons(piles, goBack) {
    const each = piles.map((pile) => {
      const open = () => {
        this.#open = { pile, goBack, remark: make("p", "about"), grid: make("div", "pile") };
        this.#next = 0;
        this.#openSheet(0);
        this.#fetch();
      };
      return button("pile-entry", open, make("span", "", pile.title), make("b", "", String(pile.count)));
    });
    return make("div", "pile-entries", ...each);
  }

  /** @param {number} scrolled */
  #openSheet(scrolled) {
    if (!this.#open) return;
    const { pile, goBack, remark, grid } = this.#open;
    const owner = pile.seat === null ? "" : `${this.#seats()[pile.seat].name}: `;
    openSheet("pile", owner + pile.title, remark, grid, this.#more).scrollTop = scrolled;
    if (goBack) offerWayBack(goBack);
  }

  #fetch() {
    this.#watcher.disconnect();
    const { seat, title } = this.#open?.pile ?? {};
    this.#send({ type: "pile", seat, title, start: this.#next });
  }

  /** @param {PileCards} message */
  showCards({ seat, title, remark, start, next, cards }) {
    const open = this.#open;
    if (open?.pile.seat !== seat || open.pile.title !== title || open.grid.children.length !== start) return;
    open.remark.textContent = remark;
    const cells = cards.map((card, index) =>
      button(
        "",
        () => this.#send({ type: "card", seat, title, number: start + index }),
        imageOf(card.picture),
        card.title,
        card.copies > 1 && make("b", "copies", `×${card.copies}`),
      ),
    );
    open.grid.append(...cells);
    if (next === null) return;
    this.#next = next;
    this.#watcher.observe(this.#more);
  }

  /** @param {CloseUp} card */
  showCard({ title, help, picture }) {
    if (!sheetShows("pile")) return;
    const scrolled = this.#more.parentElement?.scrollTop ?? 0;
    openSheet("card", title, picture && closeUp(picture), make("p", "", help));
    offerWayBack(() => this.#openSheet(scrolled));
  }
}
