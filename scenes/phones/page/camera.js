/** Which part of the table the phone shows. It can zoom in and pan, but never leave the table. */

/** @import { Point } from "./types.js" */

import { byId } from "./dom.js";

const CLOSEST = 2; // CSS pixels to a unit
const SHARPEST = 2; // of the screen's own pixels to a unit, which is as much as the app ever draws
const AT_REST_AFTER = 120; // milliseconds
const READABLE = 1; // at which the table's smallest type is 13 pixels

export class Camera {
  scale = 1;
  #x = 0;
  #y = 0;
  /** @type {Point} */
  #size = [1, 1];
  #window = byId("window");
  #board = byId("board");
  #zoomed = false;
  #settled;
  #settling = 0;

  /** @param {(size: Point, pixelsPerUnit: number) => void} settled Called once a zoom has come to rest. */
  constructor(settled) {
    this.#settled = () => settled(this.#size, Math.min(SHARPEST, this.scale * devicePixelRatio));
    new ResizeObserver(() => this.#place(false)).observe(this.#window);
  }

  /** @param {Point} size */
  setTable(size) {
    this.#size = size;
    this.#board.style.width = `${size[0]}px`;
    this.#board.style.height = `${size[1]}px`;
    byId("game").style.setProperty("--table-shape", String(size[0] / size[1]));
    this.#zoomed = false;
    this.#place(false);
  }

  /**
   * @param {Point} client A point of the screen.
   * @returns {Point} The point of the table that is there.
   */
  toTable([x, y]) {
    const { left, top } = this.#window.getBoundingClientRect();
    return [(x - left - this.#x) / this.scale, (y - top - this.#y) / this.scale];
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toClient([x, y]) {
    const { left, top } = this.#window.getBoundingClientRect();
    return [left + this.#x + x * this.scale, top + this.#y + y * this.scale];
  }

  /** @param {Point} client */
  shows([x, y]) {
    const { left, right, top, bottom } = this.#window.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom;
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.#x += across;
    this.#y += down;
    this.#place(false);
  }

  /**
   * @param {number} factor
   * @param {Point} client The point of the screen that stays still.
   */
  zoom(factor, client, glide = false) {
    const [x, y] = this.toTable(client);
    const scale = Math.min(CLOSEST, Math.max(this.#whole, this.scale * factor));
    this.#x -= x * (scale - this.scale);
    this.#y -= y * (scale - this.scale);
    this.scale = scale;
    this.#zoomed = scale > this.#whole * 1.01;
    this.#place(glide);
  }

  /** @param {Point} [point] What to bring to the middle, if it zooms in. */
  toggle(point = [this.#size[0] / 2, this.#size[1] / 2]) {
    this.#zoomed = !this.#zoomed;
    this.scale = Math.max(READABLE, 1.6 * this.#whole);
    this.#x = this.#window.clientWidth / 2 - point[0] * this.scale;
    this.#y = this.#window.clientHeight / 2 - point[1] * this.scale;
    this.#place(true);
  }

  /** @param {Point[]} points Zoom out if none of these can be seen. */
  reveal(points) {
    if (this.#zoomed && points.length && !points.some((point) => this.shows(this.toClient(point))))
      this.toggle();
  }

  /** Of the table, in units. */
  get size() {
    return this.#size;
  }

  get #whole() {
    return Math.min(this.#window.clientWidth / this.#size[0], this.#window.clientHeight / this.#size[1]);
  }

  /** @param {boolean} glide */
  #place(glide) {
    if (!this.#zoomed) this.scale = this.#whole || 1;
    this.#x = within(this.#x, this.#window.clientWidth - this.#size[0] * this.scale);
    this.#y = within(this.#y, this.#window.clientHeight - this.#size[1] * this.scale);
    this.#board.classList.toggle("gliding", glide);
    this.#board.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.scale})`;
    byId("marks").style.setProperty("--unzoom", String(1 / this.scale));
    byId("zoom").setAttribute("aria-pressed", String(this.#zoomed));
    clearTimeout(this.#settling);
    if (this.#zoomed) this.#settling = setTimeout(this.#settled, AT_REST_AFTER);
    else this.#settled();
  }
}

/**
 * A table that is smaller than the window is centred, and a larger one leaves no gap.
 * @param {number} offset
 * @param {number} spare
 */
function within(offset, spare) {
  return spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, offset));
}
