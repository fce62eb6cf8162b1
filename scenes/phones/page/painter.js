/**
 * Paints the table on one canvas, and repaints only the part that has changed.
 * A table has hundreds of pieces, and a browser is several times slower with an image element for each.
 */

/** @import { Picture, Point } from "./types.js" */

import { byId } from "./dom.js";
import { loaded } from "./pictures.js";

const FLIGHT = 320; // milliseconds

/**
 * A picture at a place on the table. One that has not changed must stay the same object.
 * @typedef {{picture?: Picture, at?: Point, zoom?: number, angle?: number, opacity?: number}} Stamp
 */
/** @typedef {"pieces" | "previews" | "glows" | "marks" | "effects"} Layer */
/** @typedef {{from: Stamp, to: Stamp, began: number}} Flight */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

/** @type {Box} */
const EVERYWHERE = [0, 0, Infinity, Infinity];

export class Painter {
  /** @type {Record<Layer, Stamp[]>} Each is bottom first. */
  #layers = { pieces: [], previews: [], glows: [], marks: [], effects: [] };
  /** @type {Flight[]} */
  #flights = [];
  /** @type {Stamp[]} */
  #painted = [];
  #canvas = /** @type {HTMLCanvasElement} */ (byId("painting"));
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
  #pixelsPerUnit = 1;
  #frameRequest = 0;

  /**
   * @param {Point} size Of the table, in units.
   * @param {number} pixelsPerUnit
   */
  resize([width, height], pixelsPerUnit) {
    const [across, down] = [Math.round(width * pixelsPerUnit), Math.round(height * pixelsPerUnit)];
    if (across === this.#canvas.width && down === this.#canvas.height) return;
    Object.assign(this.#canvas, { width: across, height: down });
    this.#pixelsPerUnit = across / width;
    this.#paint(this.#painted, EVERYWHERE);
  }

  /**
   * @param {Layer} layer
   * @param {Stamp[]} stamps
   */
  set(layer, stamps) {
    this.#layers[layer] = stamps;
    if (layer === "pieces") {
      this.#flights = this.#flights.filter(({ to }) => to.opacity === 0 || stamps.includes(to));
    }
    this.#askForFrame();
  }

  /**
   * Move a picture over the top of the pieces. If `to` is one of them, it is left out until it has landed.
   * @param {Stamp} from
   * @param {Stamp} to
   */
  fly(from, to) {
    this.#flights.push({ from, to, began: performance.now() });
    this.#askForFrame();
  }

  #askForFrame() {
    this.#frameRequest ||= requestAnimationFrame(() => this.#frame());
  }

  #frame() {
    const now = performance.now();
    this.#frameRequest = 0;
    this.#flights = this.#flights.filter(({ began }) => now < began + FLIGHT);
    const inTheAir = new Set(this.#flights.map(({ to }) => to));
    const stamps = [
      ...this.#layers.pieces.filter((stamp) => !inTheAir.has(stamp)),
      ...this.#flights.map((flight) => partWay(flight, now)),
      ...this.#layers.previews,
      ...this.#layers.glows,
      ...this.#layers.marks,
      ...this.#layers.effects,
    ].filter(({ picture }) => picture);
    const changed = differences(this.#painted, stamps);
    this.#painted = stamps;
    if (changed.length) this.#paint(stamps, changed.map(boxOf).reduce(union));
    if (this.#flights.length) this.#askForFrame();
  }

  /**
   * @param {Stamp[]} stamps
   * @param {Box} area In units.
   */
  #paint(stamps, area) {
    const [context, scale] = [this.#context, this.#pixelsPerUnit];
    const [left, top] = [Math.floor(area[0] * scale) - 1, Math.floor(area[1] * scale) - 1];
    const right = Math.min(this.#canvas.width, Math.ceil(area[2] * scale) + 1);
    const bottom = Math.min(this.#canvas.height, Math.ceil(area[3] * scale) + 1);
    /** @type {Box} */
    const clipped = [left / scale, top / scale, right / scale, bottom / scale];
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.fill();
    for (const stamp of stamps) {
      const { picture, at = [0, 0], zoom = 1, angle = 0, opacity = 1 } = stamp;
      const image = picture && overlap(boxOf(stamp), clipped) && loaded(picture);
      if (!image) continue;
      const [width, height] = [picture[1] * zoom, picture[2] * zoom];
      context.setTransform(scale, 0, 0, scale, at[0] * scale, at[1] * scale);
      if (angle) context.rotate((angle * Math.PI) / 180);
      context.globalAlpha = opacity;
      // The quick way of shrinking a picture skips pixels once it is under half its size.
      context.imageSmoothingQuality = image.naturalWidth > 2 * width * scale ? "medium" : "low";
      context.drawImage(image, -width / 2, -height / 2, width, height);
    }
    context.restore();
  }
}

/**
 * @param {Flight} flight
 * @param {number} now
 * @returns {Stamp}
 */
function partWay({ from, to, began }, now) {
  const eased = (1 - Math.cos((Math.PI * (now - began)) / FLIGHT)) / 2;
  const mix = (start = 1, end = 1) => start + (end - start) * eased;
  return {
    ...to,
    at: [mix(from.at?.[0], to.at?.[0]), mix(from.at?.[1], to.at?.[1])],
    zoom: mix(from.zoom, to.zoom),
    opacity: mix(from.opacity, to.opacity),
  };
}

/**
 * The stamps that have come, gone, or changed places in the pile.
 * @param {Stamp[]} before
 * @param {Stamp[]} after
 */
function differences(before, after) {
  const [was, is] = [new Set(before), new Set(after)];
  const stayed = before.filter((stamp) => is.has(stamp));
  const restacked = after.filter((stamp) => was.has(stamp)).filter((stamp, index) => stamp !== stayed[index]);
  return [
    ...before.filter((stamp) => !is.has(stamp)),
    ...after.filter((stamp) => !was.has(stamp)),
    ...restacked,
  ];
}

/**
 * @param {Stamp} stamp
 * @returns {Box}
 */
function boxOf({ picture = ["", 0, 0], at = [0, 0], zoom = 1, angle = 0 }) {
  const [, width, height] = picture;
  const [across, down] = angle ? Array(2).fill(Math.hypot(width, height)) : [width, height];
  const [x, y] = [(across * zoom) / 2, (down * zoom) / 2];
  return [at[0] - x, at[1] - y, at[0] + x, at[1] + y];
}

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
function union(a, b) {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}
