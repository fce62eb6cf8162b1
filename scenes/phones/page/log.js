/** The log: a headline for each turn, which unfolds, with names that can be enlarged and found. */

/** @import { Marks } from "./marks.js" */
/** @import { Past } from "./past.js" */
/** @import { Line, Named, Seat, Send, Turn, Turns } from "./types.js" */

import { button, byId, fill, make } from "./dom.js";
import { imageOf } from "./pictures.js";
import { closeSheet, closeUp, offerWayBack, openSheet, sheetShows } from "./sheet.js";

const NEAR_THE_END = 40; // pixels

/**
 * @param {Line} line
 * @param {Seat[]} seats
 * @param {(Node | string)[]} words
 */
export function logLine({ text, secret, isNews, isHeadline, mover }, seats, words = [text]) {
  const line = make("span", "log-line", typeof mover === "number" && imageOf(seats[mover].emblem), ...words);
  line.classList.toggle("headline", Boolean(isHeadline));
  line.classList.toggle("news", isNews);
  line.classList.toggle("secret", secret);
  return line;
}

export class Log {
  #send;
  #seats;
  #marks;
  #past;
  /** @type {Turn[]} Those that have been fetched, oldest first. */
  #turns = [];
  /** @type {Map<number, boolean>} Whether each turn that has been tapped is unfolded, by its start. */
  #unfolded = new Map();
  #list = make("div", "turns");

  /**
   * @param {Send} send
   * @param {() => Seat[]} seats
   * @param {Marks} marks
   * @param {Past} past
   */
  constructor(send, seats, marks, past) {
    this.#send = send;
    this.#seats = seats;
    this.#marks = marks;
    this.#past = past;
    byId("log").addEventListener("click", () => {
      [this.#turns, this.#unfolded] = [[], new Map()];
      fill(this.#list);
      this.#open(0);
    });
  }

  /** Call it when the table has changed. */
  refresh() {
    if (sheetShows("log")) this.#send({ type: "log" });
  }

  /** @param {number} scrolled */
  #open(scrolled) {
    openSheet("log", "Log", this.#list).scrollTop = scrolled;
    this.refresh();
  }

  /** @param {Turns} message */
  showTurns({ before, turns }) {
    const body = this.#list.parentElement;
    if (!sheetShows("log") || !body || !turns.length) return;
    const below = body.scrollHeight - body.scrollTop - body.clientHeight;
    const keepsItsEnd = before !== null || below < NEAR_THE_END;
    if (before === null) {
      const older = this.#turns.filter(({ end }) => end <= turns[0].start);
      this.#turns = older.at(-1)?.end === turns[0].start ? [...older, ...turns] : turns;
    } else if (before === this.#turns[0]?.start) {
      this.#turns = [...turns, ...this.#turns];
    }
    const { start } = this.#turns[0];
    const earlier =
      start > 0 && button("", () => this.#send({ type: "log", before: start }), "Earlier turns");
    fill(this.#list, earlier, ...this.#turns.map((turn) => this.#section(turn)));
    if (keepsItsEnd) body.scrollTop = body.scrollHeight - body.clientHeight - below;
  }

  /** @param {Turn} turn */
  #section(turn) {
    const seats = this.#seats();
    const unfolded = this.#unfolded.get(turn.start) ?? (turn.unfolded && turn.lines.length > 1);
    const fold = () => {
      this.#unfolded.set(turn.start, !unfolded);
      const changed = this.#section(turn);
      section.replaceWith(changed);
      changed.querySelector("button")?.focus({ preventScroll: true });
      changed.scrollIntoView({ block: "nearest" });
    };
    const heading = button(
      "fold",
      fold,
      logLine({ ...turn.headline, isHeadline: true, mover: turn.mover }, seats),
    );
    heading.setAttribute("aria-expanded", String(unfolded));
    const beneath = unfolded ? this.#details(turn) : turn.news.map((line) => logLine(line, seats));
    const section = make("section", "turn", heading, ...beneath);
    return section;
  }

  /**
   * A name in a sentence is too small for a finger, so each is a button as well.
   * @param {Turn} turn
   */
  #details({ lines, movesMade }) {
    /** @type {Map<string, string>} */
    const names = new Map();
    const sentences = lines.map((line) => {
      const runs = line.runs.map(([words, name]) => {
        if (!name) return words;
        names.set(name, words);
        const underlined = make("u", "", words);
        underlined.addEventListener("click", () => this.#askAbout(name));
        return underlined;
      });
      return logLine(line, this.#seats(), runs);
    });
    const lookBack = () => {
      closeSheet();
      this.#past.goTo(movesMade);
    };
    const buttons = [...names].map(([name, words]) => button("name", () => this.#askAbout(name), words));
    return [...sentences, make("div", "names", ...buttons, button("then", lookBack, "The table then"))];
  }

  /** @param {string} name */
  #askAbout(name) {
    this.#send({ type: "name", name });
  }

  /** @param {Named} named */
  showNamed({ title, help, picture, finders }) {
    if (!sheetShows("log")) return;
    const scrolled = this.#list.parentElement?.scrollTop ?? 0;
    const find = () => {
      closeSheet();
      this.#marks.pointOut(finders);
    };
    const where = finders.length
      ? button("strong", find, "Find it on the table")
      : make("p", "aside", "It cannot be seen on the table now.");
    openSheet("named", title, picture && closeUp(picture), where, make("p", "", help));
    offerWayBack(() => this.#open(scrolled));
  }
}
