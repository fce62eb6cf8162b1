/** Tells fingers apart: a tap, a long press, dragging a piece, and panning or pinching the table. */

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./types.js" */

import { byId, make } from "./dom.js";

const LONG_PRESS = 420; // milliseconds
const SLOP = 10; // pixels that a resting finger may wander
const SECOND_TAP = 350; // milliseconds

/**
 * What was touched. On the table only the point is known, since a finger is wider than many pieces.
 * @typedef {{element: HTMLElement | null, client: Point | null}} Touched
 */

/**
 * @typedef {object} Handlers
 * @property {(touched: Touched) => void} tap
 * @property {(touched: Touched) => void} hold
 * @property {() => void} letGo After a long press.
 * @property {(touched: Touched) => boolean} lift False if there is nothing there to drag.
 * @property {(client: Point) => void} carry
 * @property {(client: Point | null) => void} drop Null if the browser took the touch away.
 */

/**
 * @param {Camera} camera
 * @param {Handlers} handlers
 */
export function listen(camera, handlers) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {"undecided" | "held" | "dragging" | "panning" | "scrolling"} */
  let meaning = "undecided";
  /** @type {Touched} */
  let touched = { element: null, client: null };
  let timer = 0;

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    clearTimeout(timer);
    if (fingers.size > 1) {
      if (meaning === "dragging") handlers.drop(null);
      meaning = "panning";
      return;
    }
    meaning = "undecided";
    touched = touchedBy(event);
    timer = setTimeout(() => {
      meaning = "held";
      handlers.hold(touched);
    }, LONG_PRESS);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    /** @type {Point} */
    const now = [event.clientX, event.clientY];
    if (meaning === "undecided") {
      if (distance(last, now) < SLOP) return;
      clearTimeout(timer);
      if (handlers.lift(touched)) meaning = "dragging";
      else meaning = camera.shows(last) ? "panning" : "scrolling";
    }
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    if (meaning === "dragging") handlers.carry(now);
    if (meaning !== "panning") return;
    if (other) camera.zoom(distance(now, other) / Math.max(1, distance(last, other)), other);
    const share = other ? 0.5 : 1;
    camera.pan((now[0] - last[0]) * share, (now[1] - last[1]) * share);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!fingers.delete(event.pointerId)) return;
    clearTimeout(timer);
    if (meaning === "held") handlers.letGo();
    if (meaning === "dragging")
      handlers.drop(event.type === "pointerup" ? [event.clientX, event.clientY] : null);
  }

  for (const area of ["window", "hand", "choices"].map(byId)) {
    area.addEventListener("pointerdown", down);
    area.addEventListener("click", (event) => handlers.tap(touchedBy(event)));
    // Or Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
    area.addEventListener("touchmove", (event) => {
      if (event.cancelable && (meaning === "dragging" || meaning === "panning")) event.preventDefault();
    });
    area.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  // The click that ends a long press or a drag is not a tap, whatever has come under the finger meanwhile.
  const forgetLastTouch = () => {
    if (fingers.size === 0) meaning = "undecided";
  };
  addEventListener("pointerdown", forgetLastTouch, true);
  addEventListener(
    "click",
    (event) => event.detail && meaning !== "undecided" && event.stopPropagation(),
    true,
  );
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  byId("window").addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY / 400), [event.clientX, event.clientY]);
  });
}

/**
 * Cover a point for a moment, so that the second half of a double tap does not make a second move.
 * @param {Point | null} client
 */
export function ignoreSecondTap(client) {
  if (!client) return;
  const shield = make("div", "shield");
  shield.style.left = `${client[0]}px`;
  shield.style.top = `${client[1]}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), SECOND_TAP);
}

/**
 * @param {MouseEvent} event
 * @returns {Touched}
 */
function touchedBy(event) {
  const element = event.target instanceof Element ? event.target.closest("[data-key]") : null;
  // A click from a keyboard or a screen reader names an element, and its point means nothing.
  const pointed = event.type !== "click" || event.detail > 0;
  return {
    element: element instanceof HTMLElement ? element : null,
    client: pointed ? [event.clientX, event.clientY] : null,
  };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(from[0] - to[0], from[1] - to[1]);
}
