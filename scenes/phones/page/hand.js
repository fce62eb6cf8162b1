/** The hand: its cards in a shallow fan, never smaller than they were drawn to be read. */

/** @import { Piece, Point, TablePage } from "./types.js" */

import { byId, fill, make, reducedMotion, refill } from "./dom.js";
import { imageOf, paint } from "./pictures.js";

const MOST_OVERLAP = 0.1; // of a card's width, which is about its border
const LARGEST = 1.6;
const ONE_ROW = 0.23; // of the screen's height, at most, unless the cards need more to be read
const TWO_ROWS = 0.31;
const MARGIN = 20;
const GAP = 4;
const FLIGHT = { duration: 320, easing: "ease-out" };

/** @typedef {{piece: Piece, element: HTMLElement}} Placed */

export class Hand {
  /** @type {Map<string, Placed>} From left to right. */
  placed = new Map();
  #tray = byId("hand");

  constructor() {
    addEventListener("resize", () => this.#arrange());
  }

  /** @param {Piece[]} cards */
  holds(cards) {
    return JSON.stringify(cards) === JSON.stringify([...this.placed.values()].map(({ piece }) => piece));
  }

  /** @returns {Map<string, Point>} The middle of each card, on the screen. */
  places() {
    return new Map([...this.placed].map(([key, { element }]) => [key, middleOf(element)]));
  }

  /**
   * @param {TablePage} page
   * @param {((piece: Piece) => Point | undefined) | null} cameFrom Where each card was on the screen, to fly from.
   */
  show(page, cameFrom) {
    const old = this.placed;
    this.placed = new Map(page.hand.map((piece) => [piece.key, place(piece, old.get(piece.key))]));
    if (page.hand.length === 0) refill(this.#tray, [], () => []);
    this.#tray.hidden = page.hand.length === 0;
    this.#arrange();
    if (!cameFrom || reducedMotion()) return;
    const ends = this.places();
    for (const [key, { piece, element }] of this.placed) {
      const [start, end] = [cameFrom(piece), ends.get(key)];
      if (!start || !end) element.animate({ opacity: [0, 1] }, FLIGHT);
      else if (Math.hypot(start[0] - end[0], start[1] - end[1]) > 2) {
        element.animate({ translate: [`${start[0] - end[0]}px ${start[1] - end[1]}px`, "0 0"] }, FLIGHT);
      }
    }
  }

  /** @param {Point} client */
  covers([x, y]) {
    const { left, right, top, bottom } = this.#tray.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom;
  }

  /** As large as there is room for: in one row, or else in two, or else scrolling sideways. */
  #arrange() {
    const cards = [...this.placed.values()];
    if (!cards.length) return;
    const room = this.#tray.clientWidth - MARGIN;
    const tallest = Math.max(...cards.map(({ piece }) => piece.size[1]));
    const half = Math.ceil(cards.length / 2);
    const twoRows = [cards.slice(0, half), cards.slice(half)];
    const wraps =
      !fits(cards, room) && twoRows.every((row) => fits(row, room)) && 2 * tallest < TWO_ROWS * innerHeight;
    const scrolls = !wraps && !fits(cards, room);
    const largest = wraps || scrolls ? 1 : (room - GAP * cards.length) / widthOf(cards);
    const zoom = Math.max(1, Math.min(LARGEST, largest, (ONE_ROW * innerHeight) / tallest));
    this.#tray.className = scrolls ? "scrolls" : "";
    const rows = wraps ? twoRows : [cards];
    // Putting a card back in the page would lose the scroll and any drag, so it is done only for a change.
    const order = rows.map((row) => row.map(({ piece }) => piece.key));
    refill(this.#tray, order, () =>
      rows.map((row) => make("div", "fan", ...row.map(({ element }) => element))),
    );
    for (const row of rows) spread(row, zoom, scrolls ? null : room);
  }
}

/** @param {Placed[]} row */
function widthOf(row) {
  return row.reduce((sum, { piece }) => sum + piece.size[0], 0);
}

/**
 * @param {Placed[]} row
 * @param {number} room
 */
function fits(row, room) {
  return widthOf(row) - MOST_OVERLAP * widthOf(row.slice(1)) <= room;
}

/**
 * @param {Placed[]} row
 * @param {number} zoom
 * @param {number | null} room Null if the row scrolls, and so lies flat.
 */
function spread(row, zoom, room) {
  const gap = room === null ? GAP : Math.min(GAP, (room - widthOf(row) * zoom) / Math.max(1, row.length - 1));
  row.forEach(({ piece, element }, index) => {
    const lean = room !== null && piece.travels ? index - (row.length - 1) / 2 : 0;
    element.style.width = `${piece.size[0] * zoom}px`;
    element.style.height = `${piece.size[1] * zoom}px`;
    element.style.marginLeft = index ? `${gap}px` : "";
    element.style.setProperty("--lean", `${(lean * 8) / Math.max(3, row.length)}deg`);
    element.style.setProperty("--droop", `${(lean * lean * 24) / row.length ** 2}px`);
  });
}

/**
 * @param {Piece} piece
 * @param {Placed | undefined} before
 * @returns {Placed}
 */
function place(piece, before) {
  const element = before?.element ?? make("button", "card");
  element.dataset.key = piece.key;
  element.classList.toggle("thing", Boolean(piece.travels));
  element.setAttribute("aria-label", piece.title ?? "");
  const image = element.querySelector("img");
  if (image && piece.picture) paint(image, piece.picture);
  else fill(element, piece.picture && imageOf(piece.picture));
  return { piece, element };
}

/**
 * @param {Element} element
 * @returns {Point}
 */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
