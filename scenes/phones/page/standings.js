/** Each seat's sheet: what is public about it, everybody's score so far, and the piles. */

/** @import { Piles } from "./piles.js" */
/** @import { Seat, Send, Standings } from "./types.js" */

import { button, make } from "./dom.js";
import { scoreTable } from "./frame.js";
import { imageOf } from "./pictures.js";
import { openSheet, sheetShows } from "./sheet.js";

export class SeatSheets {
  #send;
  #seats;
  #piles;
  #seat = 0;

  /**
   * @param {Send} send
   * @param {() => Seat[]} seats
   * @param {Piles} piles
   */
  constructor(send, seats, piles) {
    this.#send = send;
    this.#seats = seats;
    this.#piles = piles;
  }

  /** @param {number} seat */
  open(seat) {
    this.#seat = seat;
    openSheet("seats", this.#seats()[seat].name);
    this.refresh();
  }

  /** Call it when the table has changed. */
  refresh() {
    if (sheetShows("seats")) this.#send({ type: "sheets" });
  }

  /** @param {Standings} standings */
  show(standings) {
    if (!sheetShows("seats")) return;
    const [seat, seats] = [this.#seat, this.#seats()];
    const { about, facts } = standings.seats[seat];
    const rows = facts.map(({ icon, meaning, figure }) =>
      make("p", "fact", imageOf(icon), make("span", "", meaning), make("b", "", figure)),
    );
    const score = standings.scoreRows.length
      ? [
          make("h3", "", standings.scoreHeading),
          scoreTable(seats, standings.scoreRows, [seat]),
          standings.scoreCaveat && make("p", "about", standings.scoreCaveat),
        ]
      : [];
    /**
     * @param {number | null} owner
     * @param {string} heading
     */
    const pilesOf = (owner, heading) => {
      const piles = standings.piles.filter((pile) => pile.seat === owner);
      return piles.length ? [make("h3", "", heading), this.#piles.buttons(piles, () => this.open(seat))] : [];
    };
    const scrolled = document.querySelector(".sheet-body")?.scrollTop ?? 0;
    openSheet(
      "seats",
      seats[seat].name,
      make("div", "tabs", ...seats.map((_, number) => this.#tab(number, standings))),
      about && make("p", "about", about),
      ...score,
      ...pilesOf(seat, `${seats[seat].name}'s piles`),
      make("h3", "", "What everybody knows"),
      make("div", "", ...rows),
      ...pilesOf(null, "The table's piles"),
    ).scrollTop = scrolled;
  }

  /**
   * @param {number} seat
   * @param {Standings} standings
   */
  #tab(seat, standings) {
    const { name, emblem } = this.#seats()[seat];
    const turnTo = () => {
      this.#seat = seat;
      this.show(standings);
    };
    const tab = button("tab", turnTo, imageOf(emblem), standings.seats[seat].total);
    tab.classList.toggle("ahead", standings.leaders.includes(seat));
    tab.setAttribute("aria-label", `${name} ${standings.seats[seat].total}`);
    tab.setAttribute("aria-pressed", String(seat === this.#seat));
    return tab;
  }
}
