/** Plays the effects of big moments. The app sends each as the places of its sparks, frame by frame. */

/** @import { Painter, Stamp } from "./painter.js" */
/** @import { Effect } from "./types.js" */

const ENLARGED = 1.4; // since the table is so small

export class Effects {
  #painter;
  /** @type {{effect: Effect, begins: number}[]} */
  #playing = [];
  #frameRequest = 0;

  /** @param {Painter} painter */
  constructor(painter) {
    this.#painter = painter;
  }

  /** @param {Effect[]} effects */
  play(effects) {
    const now = performance.now();
    this.#playing.push(...effects.map((effect) => ({ effect, begins: now + 1000 * effect.delay })));
    this.#frameRequest ||= requestAnimationFrame(() => this.#frame());
  }

  #frame() {
    const now = performance.now();
    this.#playing = this.#playing.filter(({ effect, begins }) => now < begins + 1000 * effect.seconds);
    const sparks = this.#playing.flatMap(({ effect, begins }) => sparksOf(effect, (now - begins) / 1000));
    this.#painter.set("effects", sparks);
    this.#frameRequest = this.#playing.length ? requestAnimationFrame(() => this.#frame()) : 0;
  }
}

/**
 * @param {Effect} effect
 * @param {number} elapsed In seconds, and negative while it waits its turn.
 * @returns {Stamp[]}
 */
function sparksOf({ at, seconds, pictures, frames }, elapsed) {
  const sparks = frames[Math.floor((frames.length * elapsed) / seconds)] ?? [];
  return sparks.map(([picture, across, down, zoom]) => ({
    picture: pictures[picture],
    at: [at[0] + across, at[1] + down],
    zoom: zoom * ENLARGED,
  }));
}
