/** The images that the server has sent. Each comes once, and is kept until the server says otherwise. */

/** @import { Picture } from "./types.js" */

import { make } from "./dom.js";

const NAME_LENGTH = 12;

/** @type {Map<string, HTMLImageElement>} */
const kept = new Map();

/**
 * Keep an image from a binary frame, which is its name and then its file.
 * @param {ArrayBuffer} frame
 * @returns {Promise<unknown>} Settles once it has loaded, so that nothing is shown with a hole in it.
 */
export function receive(frame) {
  const name = new TextDecoder().decode(frame.slice(0, NAME_LENGTH));
  if (kept.has(name)) return Promise.resolve();
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([frame.slice(NAME_LENGTH)]));
  kept.set(name, image);
  return new Promise((settle) => {
    image.addEventListener("load", settle);
    image.addEventListener("error", settle);
  });
}

export function names() {
  return [...kept.keys()];
}

/** @param {string[]} wanted */
export function keepOnly(wanted) {
  const keep = new Set(wanted);
  for (const [name, image] of kept) {
    if (keep.has(name)) continue;
    URL.revokeObjectURL(image.src);
    kept.delete(name);
  }
}

/**
 * Show a picture in an image element, one CSS pixel to a unit.
 * @param {HTMLImageElement} image
 * @param {Picture} picture
 */
export function paint(image, [name, width, height]) {
  const address = kept.get(name)?.src ?? "";
  if (image.src !== address) image.src = address;
  image.width = Math.round(width);
  image.height = Math.round(height);
}

/**
 * @param {Picture} picture
 * @param {string} className
 */
export function imageOf(picture, className = "") {
  const image = make("img", className);
  image.alt = "";
  image.draggable = false;
  paint(image, picture);
  return image;
}
