/** One decision as it is being made: what is picked up, what glows, and the buttons that list it all. */

/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
/** @import { Choice, Point, TablePage, Target } from "./types.js" */

import { byId, fill, make } from "./dom.js";
import { imageOf } from "./pictures.js";

const MANY = 8; // buttons, beyond which they are set closer if their words are few
const FEW_LETTERS = 12;

export class Decision {
  /** @type {Choice | null} */
  picked = null;
  /** A move is on its way to the app, so nothing more can be used until it answers. */
  waiting = false;
  #page;
  #table;
  #hand;

  /**
   * @param {TablePage} page
   * @param {Table} table
   * @param {Hand} hand
   */
  constructor(page, table, hand) {
    this.#page = page;
    this.#table = table;
    this.#hand = hand;
    this.picked = this.onlyChoice;
  }

  get choices() {
    return this.waiting ? [] : this.#page.choices;
  }

  get targets() {
    return this.waiting ? [] : (this.picked?.targets ?? []);
  }

  /** When there is one thing to pick up, and nothing else to do, it is picked up already. */
  get onlyChoice() {
    const [first, second] = this.#page.choices;
    return first && !second && !first.at_once ? first : null;
  }

  /** @param {string | undefined} key */
  choice(key) {
    return this.choices.find((choice) => choice.key === key);
  }

  /** @param {string | undefined} key */
  target(key) {
    return this.targets.find((target) => target.key === key);
  }

  /** Bring the glows and the attributes of the pieces up to date. */
  mark() {
    const [hinted, hintedTarget] = this.#page.hint?.keys ?? [];
    const elements = new Map(this.#table.buttons);
    for (const [key, element] of elements) {
      // A card of the hand also lies on the table, small. It is the large one that is used.
      if (element.inert !== this.#hand.placed.has(key)) element.inert = !element.inert;
      if (element.inert) for (const name of ["data-ready", "data-target"]) element.removeAttribute(name);
    }
    for (const [key, { element }] of this.#hand.placed) elements.set(key, element);
    for (const [key, element] of elements) {
      const target = Boolean(this.target(key));
      element.toggleAttribute("data-target", target);
      element.toggleAttribute("data-ready", !target && key !== this.picked?.key && Boolean(this.choice(key)));
      element.classList.toggle("picked", key === this.picked?.key);
      element.classList.toggle("hinted", key === hinted);
    }
    const glows = this.#page.glows;
    const lit = this.picked ? [this.picked] : this.choices;
    const numbered = this.picked ? this.targets : this.choices;
    const pointAt = this.picked && this.picked.key === hinted ? hintedTarget : hinted;
    this.#table.light([...this.#glowsOf(lit, glows.ready), ...this.#glowsOf(this.targets, glows.target)]);
    fill(
      byId("marks"),
      ...numbered.map(({ key }) => this.#numberPin(key)),
      this.#pin(pointAt, this.#page.hint?.runnerUp ? "Or this" : "Try this", "hint"),
      pointAt === hintedTarget ? null : this.#pin(hintedTarget, "…here", "hint"),
    );
  }

  /** The large buttons: the targets of what is picked up, or else all that can be used. */
  buttons() {
    const rows = this.picked ? this.#targetRows(this.picked) : this.#choiceRows();
    const terse = rows.every((row) => row.textContent.length <= FEW_LETTERS);
    const list = make("div", rows.length > MANY && terse ? "options many" : "options", ...rows);
    if (!this.picked) {
      const inHand = this.choices.some(({ key }) => this.#hand.placed.has(key));
      return [list, inHand && make("p", "aside", "Tap what glows in your hand, or drag it up.")];
    }
    const putBack = !this.onlyChoice && make("button", "put-back", "Put back");
    if (putBack) putBack.dataset.key = this.picked.key;
    return [make("div", "picked-line", make("b", "", this.picked.label), putBack), list];
  }

  #choiceRows() {
    const listed = this.choices.filter((choice) => choice.listed);
    return listed.map((choice) => {
      const row = this.#row(choice, this.#page.hint?.keys[0]);
      row.dataset.ready = "";
      row.classList.toggle("command", choice.is_button);
      return row;
    });
  }

  /** @param {Choice} picked */
  #targetRows(picked) {
    const [hinted, hintedTarget = null] = this.#page.hint?.keys ?? [];
    const listed = this.targets.filter((target) => target.listed);
    return listed.map((target) => {
      const row = this.#row(target, hinted === picked.key ? hintedTarget : undefined);
      row.dataset.target = "";
      return row;
    });
  }

  /**
   * @param {Choice | Target} entry
   * @param {string | null | undefined} hinted
   */
  #row({ key, label, note }, hinted) {
    const number = key && this.#page.numbers[key];
    const picture = key ? this.#page.thumbnails[key] : undefined;
    const row = make(
      "button",
      key === hinted ? "option hinted" : "option",
      number ? make("span", "number", String(number)) : null,
      picture && imageOf(picture),
      make("span", "words", make("b", "", label), note && make("small", "", note)),
    );
    row.dataset.key = key ?? "";
    return row;
  }

  /**
   * @param {(Choice | Target)[]} entries
   * @param {TablePage["glows"]["ready"]} pictures
   */
  #glowsOf(entries, pictures) {
    return entries.map(({ key }) => ({ ...this.#table.pieces.get(key ?? ""), picture: pictures[key ?? ""] }));
  }

  /**
   * At the piece's top corner, so that it hides little of a small one.
   * @param {string | null} key
   */
  #numberPin(key) {
    const number = key && this.#page.numbers[key];
    const pin = number ? this.#pin(key, String(number), "number") : null;
    const { size = [0, 0], zoom = 1 } = this.#table.pieces.get(key ?? "") ?? {};
    if (pin) pin.style.margin = `${-0.42 * zoom * size[1]}px 0 0 ${-0.42 * zoom * size[0]}px`;
    return pin;
  }

  /**
   * A label that keeps its size however far the table is zoomed.
   * @param {string | null | undefined} key
   * @param {string} text
   * @param {string} kind
   */
  #pin(key, text, kind) {
    const at = this.placeOf(key);
    if (!at) return null;
    const pin = make("span", `pin ${kind}`, text);
    pin.style.left = `${at[0]}px`;
    pin.style.top = `${at[1]}px`;
    return pin;
  }

  /**
   * @param {string | null | undefined} key
   * @returns {Point | undefined}
   */
  placeOf(key) {
    return key ? (this.#table.pieces.get(key)?.at ?? this.choice(key)?.at) : undefined;
  }
}
