/** The marks of what has changed since this seat's last turn, and the pins that point out a name. */

/** @import { Camera } from "./camera.js" */
/** @import { Painter, Stamp } from "./painter.js" */
/** @import { Table } from "./table.js" */
/** @import { Mark, MarksMessage, Point, Send, TablePage } from "./types.js" */

import { showLeaders } from "./frame.js";

const AT_REST_AFTER = 500; // milliseconds; marks are asked for only then, so that they never hold up a move
const BETWEEN_SEATS = 40; // so that the big screen does not answer every phone in one frame
const FOUND_FOR = 5000;
const WORDS_FOR = 6000;
const ROOM_FOR_WORDS = 0.7; // CSS pixels to a unit; on a smaller table a label soon shrinks to its icon
const SMALLEST_PIN = 0.62; // CSS pixels to a unit; at their full size they would hide so small a table

export class Marks {
  #painter;
  #camera;
  #table;
  #send;
  /** @type {{mark: Mark, place: string}[]} Each with where its piece lay when it was made. */
  #marks = [];
  /** @type {Mark[]} */
  #finders = [];
  /** @type {WeakMap<Mark, Stamp>} */
  #stamps = new WeakMap();
  #scale = 0;
  #due = false;
  #askTimer = 0;
  #findTimer = 0;
  #wordsTimer = 0;

  /**
   * @param {Painter} painter
   * @param {Camera} camera
   * @param {Table} table
   * @param {Send} send
   */
  constructor(painter, camera, table, send) {
    this.#painter = painter;
    this.#camera = camera;
    this.#table = table;
    this.#send = send;
  }

  /**
   * Within one turn the marks stand, apart from those whose pieces move.
   * @param {TablePage} page
   * @param {TablePage} last
   */
  follow(page, last) {
    const moves = page.movesMade - last.movesMade;
    const cut = page.table !== last.table || moves < 0 || !page.past !== !last.past;
    if (cut || page.toAct !== last.toAct || moves > 1 || (moves && (page.hasEffects || page.past)))
      this.#due = true;
    this.#marks = cut ? [] : this.#marks.filter(({ mark, place }) => place === this.#placeOf(mark));
    if (cut || moves) this.#finders = [];
    this.draw();
    clearTimeout(this.#askTimer);
    const wait = AT_REST_AFTER + BETWEEN_SEATS * page.seat;
    if (this.#due) this.#askTimer = setTimeout(() => this.#send({ type: "marks" }), wait);
  }

  /** @param {MarksMessage} message */
  show({ marks, leaders }) {
    this.#due = false;
    this.#marks = marks.map((mark) => ({ mark, place: this.#placeOf(mark) }));
    showLeaders(leaders);
    clearTimeout(this.#wordsTimer);
    this.#wordsTimer = setTimeout(() => {
      [this.#wordsTimer, this.#stamps] = [0, new WeakMap()];
      this.draw();
    }, WORDS_FOR);
    this.draw();
  }

  /** @param {Mark[]} finders They are shown alone for a moment. */
  pointOut(finders) {
    this.#finders = finders;
    this.#camera.reveal(finders.map(({ at }) => at));
    this.draw();
    clearTimeout(this.#findTimer);
    if (finders.length) this.#findTimer = setTimeout(() => this.pointOut([]), FOUND_FOR);
  }

  /** Call it after a zoom too. Words keep their size on the screen, and where they collide the latest win. */
  draw() {
    if (this.#scale !== this.#camera.scale) [this.#scale, this.#stamps] = [this.#camera.scale, new WeakMap()];
    const marks = this.#finders.length ? this.#finders : this.#marks.map(({ mark }) => mark);
    /** @type {Stamp[]} */
    const labels = [];
    for (const label of marks.filter(({ brief }) => brief).reverse()) {
      const stamp = this.#stampOf(label);
      if (!labels.some((other) => collide(stamp, other))) labels.push(stamp);
    }
    const pins = marks.filter(({ brief }) => !brief).map((mark) => this.#stampOf(mark));
    this.#painter.set("marks", [...pins, ...labels]);
  }

  /** @param {Mark} mark */
  #stampOf(mark) {
    const hasWords = mark.brief && (this.#wordsTimer || this.#scale >= ROOM_FOR_WORDS);
    const picture = hasWords ? mark.picture : (mark.brief ?? mark.picture);
    const fullSize = hasWords || this.#finders.includes(mark);
    const zoom = fullSize
      ? 1 / this.#scale
      : Math.max(Math.min(1, 1 / this.#scale), SMALLEST_PIN / this.#scale);
    const at = hasWords
      ? inside(mark.at, [picture[1] * zoom, picture[2] * zoom], this.#camera.size)
      : mark.at;
    const stamp = this.#stamps.get(mark) ?? { picture, at, zoom };
    this.#stamps.set(mark, stamp);
    return stamp;
  }

  /** @param {Mark} mark */
  #placeOf({ on }) {
    return String(on && this.#table.pieces.get(on)?.at);
  }
}

/**
 * The nearest place at which something of this size is wholly on the table.
 * @param {Point} at
 * @param {Point} size
 * @param {Point} table
 * @returns {Point}
 */
function inside(at, size, table) {
  const [x, y] = [0, 1].map((axis) =>
    Math.min(Math.max(at[axis], size[axis] / 2), table[axis] - size[axis] / 2),
  );
  return [x, y];
}

/**
 * @param {Stamp} one
 * @param {Stamp} other
 */
function collide(one, other) {
  return [0, 1].every((axis) => {
    const reach = [one, other].map(({ picture, zoom = 1 }) => (Number(picture?.[axis + 1]) * zoom) / 2);
    return Math.abs(Number(one.at?.[axis]) - Number(other.at?.[axis])) < reach[0] + reach[1];
  });
}
