/** The pieces on the table. It moves them by key, and knows no game. */

/** @import { Painter, Stamp } from "./painter.js" */
/** @import { Piece, Point, TablePage } from "./types.js" */

import { byId, make, reducedMotion } from "./dom.js";

const SHORTEST_FLIGHT = 12; // units; anything less is a few pixels on a phone, and is not worth animating
const SIZE_ON_LEAVING = 0.3;

export class Table {
  /** @type {Map<string, Piece>} Bottom first. */
  pieces = new Map();
  /** @type {Map<string, HTMLElement>} An unseen button over each piece that has a title, for screen readers. */
  buttons = new Map();
  /** @type {Stamp} */
  #backdrop = {};
  #painter;

  /** @param {Painter} painter */
  constructor(painter) {
    this.#painter = painter;
  }

  /**
   * @param {TablePage} page
   * @param {boolean} animate
   */
  show(page, animate) {
    const old = this.pieces;
    this.pieces = new Map();
    for (const entry of page.pieces) {
      const piece = typeof entry === "string" ? old.get(entry) : entry;
      if (piece) this.pieces.set(piece.key, piece);
    }
    if (JSON.stringify(page.backdrop) !== JSON.stringify(this.#backdrop)) this.#backdrop = page.backdrop;
    this.#painter.set("pieces", [this.#backdrop, ...this.pieces.values()]);
    this.#placeButtons(old);
    if (animate && !reducedMotion()) this.#startFlights(old, page.moved);
  }

  /** @param {Map<string, Piece>} old */
  #placeButtons(old) {
    for (const [key, button] of this.buttons) {
      if (this.pieces.get(key)?.title) continue;
      button.remove();
      this.buttons.delete(key);
    }
    for (const [key, piece] of this.pieces) {
      if (!piece.title || piece === old.get(key)) continue;
      const button = this.buttons.get(key) ?? byId("pieces").appendChild(make("button", "piece"));
      this.buttons.set(key, button);
      button.dataset.key = key;
      button.setAttribute("aria-label", piece.title);
      lieOver(button, piece);
    }
  }

  /**
   * @param {Map<string, Piece>} old
   * @param {TablePage["moved"]} moved
   */
  #startFlights(old, moved) {
    /** @param {string | undefined} key */
    const placeOf = (key = "") => (this.pieces.get(key) ?? old.get(key))?.at;
    const carriedOn = new Set(Object.values(moved));
    for (const [key, piece] of old) {
      const sink = piece.travels && !this.pieces.has(key) && !carriedOn.has(key) && placeOf(piece.sink);
      const zoom = SIZE_ON_LEAVING * (piece.zoom ?? 1);
      if (sink) this.#painter.fly(piece, { ...piece, at: sink, zoom, opacity: 0 });
    }
    for (const [key, piece] of this.pieces) {
      const was = old.get(moved[key] ?? key);
      const from = was?.at ?? placeOf(piece.source);
      if (!piece.travels || !piece.at || !from) continue;
      if (Math.hypot(from[0] - piece.at[0], from[1] - piece.at[1]) < SHORTEST_FLIGHT) continue;
      const growth = was ? was.size[0] / piece.size[0] : 1;
      this.#painter.fly({ at: from, zoom: growth * (piece.zoom ?? 1) }, piece);
    }
  }

  /**
   * The pieces whose places lie within `slack` of a point, top first.
   * @param {Point} point
   */
  under(point, slack = 0) {
    return [...this.pieces.values()].filter((piece) => covers(piece, point, slack)).reverse();
  }

  /** @param {Piece[]} pieces */
  preview(pieces) {
    this.#painter.set("previews", pieces);
  }

  /** @param {Stamp[]} glows */
  light(glows) {
    this.#painter.set("glows", glows);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Piece} piece
 */
function lieOver(element, { size, at = [0, 0], zoom = 1, angle = 0 }) {
  const [width, height] = [size[0] * zoom, size[1] * zoom];
  element.style.left = `${at[0] - width / 2}px`;
  element.style.top = `${at[1] - height / 2}px`;
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
  element.style.rotate = angle ? `${angle}deg` : "";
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
