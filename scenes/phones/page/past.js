/** The controls for replaying and stepping back. The app sends each earlier position as an ordinary page. */

/** @import { Send, TablePage, Way } from "./types.js" */

import { byId } from "./dom.js";

/** @type {Way[]} */
const WAYS = ["earlier", "back", "on", "later"];
const BETWEEN_MOVES = 1300; // milliseconds
const FOR_AN_EFFECT = 900;

export class Past {
  #send;
  /** @type {TablePage | undefined} */
  #page;
  /** @type {"paused" | "playing" | "replaying"} A replay goes back to now by itself. */
  #state = "paused";
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const way of WAYS)
      byId(way).addEventListener("click", () => this.goTo(this.#page?.past?.stops[way]));
    byId("now").addEventListener("click", () => this.goTo("now"));
    byId("replay").addEventListener("click", () => {
      this.goTo("last-turn");
      this.#become("replaying");
    });
    byId("play").addEventListener("click", () => {
      this.#become(this.#state === "paused" ? "playing" : "paused");
      if (this.#state === "playing") this.#playOn();
    });
  }

  /** @param {TablePage} page */
  follow(page) {
    const wasLookingBack = this.#page?.past;
    this.#page = page;
    byId("replay").classList.toggle("off", !page.movesMade);
    if (!page.past && !wasLookingBack) return;
    byId("past").hidden = !page.past;
    byId("tools").hidden = Boolean(page.past);
    document.body.classList.toggle("looking-back", Boolean(page.past));
    for (const way of WAYS) byId(way).classList.toggle("off", page.past?.stops[way] === null);
    this.#become(page.past ? this.#state : "paused");
    if (this.#state === "paused") return;
    this.#timer = setTimeout(() => this.#playOn(), BETWEEN_MOVES + (page.hasEffects ? FOR_AN_EFFECT : 0));
  }

  /** @param {number | "last-turn" | "now" | null | undefined} to */
  goTo(to) {
    this.#become("paused");
    if (to !== null && to !== undefined) this.#send({ type: "lookback", to });
  }

  #playOn() {
    const next = this.#page?.past?.stops.on;
    if (next) this.#send({ type: "lookback", to: next });
    else this.goTo(this.#state === "replaying" ? "now" : null);
  }

  /** @param {"paused" | "playing" | "replaying"} state */
  #become(state) {
    clearTimeout(this.#timer);
    this.#state = state;
    byId("play").textContent = state === "paused" ? "Play" : "Pause";
    byId("play").classList.toggle("playing", state !== "paused");
  }
}
