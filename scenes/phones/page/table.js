/** The pieces on the table. It places images and moves them by key, and knows no game. */

/** @import { Picture, Piece, Point, TablePage } from "./types.js" */

import { byId, fill, make, reducedMotion } from "./dom.js";
import { imageOf, paint } from "./pictures.js";

const FLIGHT = { duration: 320, easing: "ease-in-out" };
const SHORTEST_FLIGHT = 12; // units; anything less is a few pixels on a phone, and is not worth animating

/** @typedef {{piece: Piece, element: HTMLElement}} Placed */

export class Table {
  /** @type {Map<string, Placed>} Bottom first. */
  placed = new Map();

  /**
   * @param {TablePage} page
   * @param {boolean} animate
   */
  show(page, animate) {
    const old = this.placed;
    const moving = animate && !reducedMotion();
    const backdrop = /** @type {HTMLImageElement} */ (byId("backdrop"));
    paint(backdrop, page.backdrop.picture);
    put(backdrop, sizeOf(page.backdrop.picture), page.backdrop);

    this.placed = new Map();
    for (const entry of page.pieces) {
      const before = old.get(typeof entry === "string" ? entry : entry.key);
      if (typeof entry !== "string") this.placed.set(entry.key, place(entry, before));
      else if (before) this.placed.set(entry, before);
    }
    /** @param {string | undefined} key */
    const placeOf = (key = "") => (this.placed.get(key) ?? old.get(key))?.piece.at;
    const carriedOn = new Set(Object.values(page.moved));
    for (const [key, { piece, element }] of old) {
      if (this.placed.get(key)?.element === element) continue;
      const sink = moving && piece.travels && !carriedOn.has(key) && placeOf(piece.sink);
      if (sink) leave(element, piece, sink);
      else element.remove();
    }
    stack([...this.placed.values()].map(({ element }) => element));
    for (const [key, { piece, element }] of moving ? this.placed : []) {
      const from = old.get(page.moved[key] ?? key)?.piece;
      if (piece.travels && from !== piece)
        fly(element, from ?? { ...piece, at: placeOf(piece.source) }, piece);
    }
  }

  /**
   * The pieces whose places lie within `slack` of a point, top first.
   * @param {Point} point
   */
  under(point, slack = 0) {
    const pieces = [...this.placed.values()].map(({ piece }) => piece);
    return pieces.filter((piece) => covers(piece, point, slack)).reverse();
  }

  /**
   * A picture that stands for a piece in a list: its own, or that of what lies on it.
   * @param {string} key
   */
  thumbnail(key) {
    const own = this.placed.get(key)?.piece;
    const parts = [...this.placed.values()].filter(({ piece }) => piece.handle === key && piece.travels);
    if (own?.picture && (own.travels || !parts.length)) return own.picture;
    return (
      parts.findLast(({ piece }) => piece.title)?.piece.picture ?? own?.picture ?? parts.at(-1)?.piece.picture
    );
  }

  /** @param {Piece[]} pieces */
  preview(pieces) {
    fill(byId("previews"), ...pieces.map((piece) => positioned(piece.picture, piece)));
  }
}

/**
 * An image with its middle at a piece's place.
 * @param {Picture | undefined} picture
 * @param {{at?: Point, zoom?: number, angle?: number}} where
 */
export function positioned(picture, where, className = "") {
  if (!picture) return null;
  const image = imageOf(picture, `positioned ${className}`);
  put(image, sizeOf(picture), where);
  return image;
}

/**
 * @param {Picture} picture
 * @returns {Point}
 */
function sizeOf([, width, height]) {
  return [width, height];
}

/**
 * Most pieces lie square, and a browser paints hundreds of them far faster if they have no transform.
 * @param {HTMLElement} element
 * @param {Point} size
 * @param {{at?: Point, zoom?: number, angle?: number}} where
 */
function put(element, size, { at = [0, 0], zoom = 1, angle = 0 }) {
  const [width, height] = [size[0] * zoom, size[1] * zoom];
  element.style.left = `${at[0] - width / 2}px`;
  element.style.top = `${at[1] - height / 2}px`;
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
  element.style.rotate = angle ? `${angle}deg` : "";
}

/**
 * @param {Piece} piece
 * @param {Placed | undefined} before
 * @returns {Placed}
 */
function place(piece, before) {
  const tag = piece.title ? "button" : "div";
  const element = before?.element.localName === tag ? before.element : make(tag, "piece");
  element.dataset.key = piece.key;
  if (piece.title) element.setAttribute("aria-label", piece.title);
  put(element, piece.size, piece);
  if (!piece.picture) {
    fill(element);
    return { piece, element };
  }
  const image = element.querySelector("img") ?? element.appendChild(imageOf(piece.picture));
  const zoom = piece.zoom ?? 1;
  paint(image, piece.picture);
  put(image, sizeOf(piece.picture), { at: [(piece.size[0] * zoom) / 2, (piece.size[1] * zoom) / 2], zoom });
  return { piece, element };
}

/**
 * Put the elements in this order, disturbing few: one that is moved in the page is painted again.
 * @param {HTMLElement[]} elements Bottom first.
 */
function stack(elements) {
  const table = byId("pieces");
  let next = table.firstElementChild;
  for (const element of elements) {
    if (next?.nextElementSibling === element) {
      table.append(next); // it belongs higher up, so it makes way
      next = element;
    }
    if (element === next) next = element.nextElementSibling;
    else table.insertBefore(element, next);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Piece} from
 * @param {Piece} to
 */
function fly(element, from, to) {
  if (!from.at || !to.at || Math.hypot(from.at[0] - to.at[0], from.at[1] - to.at[1]) < SHORTEST_FLIGHT)
    return;
  const away = `${from.at[0] - to.at[0]}px ${from.at[1] - to.at[1]}px`;
  element.style.zIndex = "1";
  const flight = element.animate({ translate: [away, "0 0"], scale: [from.size[0] / to.size[0], 1] }, FLIGHT);
  flight.addEventListener("finish", () => element.style.removeProperty("z-index"));
}

/**
 * @param {HTMLElement} element
 * @param {Piece} piece
 * @param {Point} sink
 */
function leave(element, { at = [0, 0] }, sink) {
  element.inert = true;
  element.removeAttribute("data-ready");
  element.removeAttribute("data-target");
  byId("leaving").append(element);
  const away = `${sink[0] - at[0]}px ${sink[1] - at[1]}px`;
  element.animate({ translate: ["0 0", away], scale: [1, 0.3], opacity: [1, 0] }, FLIGHT);
  setTimeout(() => element.remove(), FLIGHT.duration - 20);
}

/**
 * @param {Piece} piece
 * @param {Point} point
 * @param {number} slack
 */
function covers({ at = [0, 0], size, zoom = 1, angle = 0 }, point, slack) {
  const [x, y] = [point[0] - at[0], point[1] - at[1]];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [across, down] = [x * cos + y * sin, y * cos - x * sin];
  return Math.abs(across) <= (size[0] * zoom) / 2 + slack && Math.abs(down) <= (size[1] * zoom) / 2 + slack;
}
