/** The pieces on the table. It places images and moves them by key, and knows no game. */

/** @import { Picture, Piece, Point, TablePage } from "./types.js" */

import { byId, fill, make, reducedMotion } from "./dom.js";
import { imageOf, paint } from "./pictures.js";

const FLIGHT = { duration: 320, easing: "ease-in-out" };

/** @typedef {{piece: Piece, element: HTMLElement}} Placed */

export class Table {
  /** @type {Map<string, Placed>} Bottom first. */
  placed = new Map();

  /**
   * @param {TablePage} page
   * @param {boolean} animate
   * @param {(key: string) => Point | undefined} handPlace Where a piece of the last hand was, on the table.
   */
  show(page, animate, handPlace) {
    const old = this.placed;
    const moving = animate && !reducedMotion();
    this.placed = new Map();
    const backdrop = /** @type {HTMLImageElement} */ (byId("backdrop"));
    paint(backdrop, page.backdrop.picture);
    backdrop.style.transform = transform(page.backdrop);

    for (const entry of page.pieces) {
      const before = old.get(typeof entry === "string" ? entry : entry.key);
      if (typeof entry !== "string") this.placed.set(entry.key, place(entry, before));
      else if (before) this.placed.set(entry, before);
    }
    /** @param {string | undefined} key */
    const placeOf = (key = "") => (this.placed.get(key) ?? old.get(key))?.piece.at;
    let layer = 0;
    for (const [key, { piece, element }] of this.placed) {
      element.style.zIndex = String(layer++);
      if (!moving || !piece.travels || old.get(key)?.piece === piece) continue;
      const was = page.moved[key] ?? key;
      const from = old.get(was)?.piece;
      const start = from ?? { ...piece, at: handPlace(was) ?? placeOf(piece.source) };
      if (!start.at) element.animate({ opacity: [0, 1] }, FLIGHT);
      else if (transform(start) !== transform(piece)) fly(element, start, piece);
    }
    const carriedOn = new Set(Object.values(page.moved));
    for (const [key, { piece, element }] of old) {
      if (this.placed.get(key)?.element === element) continue;
      const sink = moving && piece.travels && !carriedOn.has(key) && placeOf(piece.sink);
      if (sink) leave(element, piece, sink);
      else element.remove();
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
    const parts = [...this.placed.values()].filter(({ piece }) => piece.handle === key && piece.picture);
    const things = parts.filter(({ piece }) => piece.travels);
    const own = things.find(({ piece }) => piece.key === key);
    return (own ?? things.findLast(({ piece }) => piece.title) ?? things[0])?.piece.picture;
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
  image.style.transform = transform(where);
  return image;
}

/** @param {{at?: Point, zoom?: number, angle?: number}} where */
function transform({ at = [0, 0], zoom = 1, angle = 0 }) {
  return `translate(${at[0]}px, ${at[1]}px) translate(-50%, -50%) rotate(${angle}deg) scale(${zoom})`;
}

/**
 * @param {Piece} piece
 * @param {Placed | undefined} before
 * @returns {Placed}
 */
function place(piece, before) {
  const tag = piece.title ? "button" : "div";
  const element = before?.element.localName === tag ? before.element : make(tag, "piece");
  if (!element.isConnected) byId("pieces").append(element);
  element.dataset.key = piece.key;
  if (piece.title) element.setAttribute("aria-label", piece.title);
  element.style.width = `${piece.size[0]}px`;
  element.style.height = `${piece.size[1]}px`;
  element.style.transform = transform(piece);
  const image = element.querySelector("img");
  if (image && piece.picture) paint(image, piece.picture);
  else fill(element, piece.picture && imageOf(piece.picture));
  return { piece, element };
}

/**
 * @param {HTMLElement} element
 * @param {Piece} from
 * @param {Piece} to
 */
function fly(element, from, to) {
  const zoom = ((from.zoom ?? 1) * from.size[0]) / to.size[0];
  element.animate({ transform: [transform({ ...from, zoom }), transform(to)] }, FLIGHT);
}

/**
 * @param {HTMLElement} element
 * @param {Piece} piece
 * @param {Point} sink
 */
function leave(element, piece, sink) {
  element.inert = true;
  element.removeAttribute("data-ready");
  element.removeAttribute("data-target");
  const end = transform({ ...piece, at: sink, zoom: 0.3 });
  element.animate({ transform: [transform(piece), end], opacity: [1, 0] }, FLIGHT);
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
