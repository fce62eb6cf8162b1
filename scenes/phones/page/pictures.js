/** The images that the server has sent. Each comes once, and is kept until the server says otherwise. */

/** @import { Picture } from "./types.js" */

import { make } from "./dom.js";

/** @type {Map<string, HTMLImageElement>} */
const kept = new Map();

/**
 * @param {Record<string, string>} pictures The `data:` address of each, by name.
 * @returns {Promise<unknown>} Settles once they have loaded, so that nothing is shown with a hole in it.
 */
export function receive(pictures) {
  const loading = Object.entries(pictures).map(([name, address]) => {
    const image = new Image();
    image.src = address;
    kept.set(name, image);
    return new Promise((settle) => {
      image.addEventListener("load", settle);
      image.addEventListener("error", settle);
    });
  });
  return Promise.all(loading);
}

/** @param {Picture} picture */
export function loaded([name]) {
  const image = kept.get(name);
  return image?.naturalWidth ? image : undefined;
}

export function names() {
  return [...kept.keys()];
}

/** @param {string[]} wanted */
export function keepOnly(wanted) {
  const keep = new Set(wanted);
  for (const name of kept.keys()) {
    if (!keep.has(name)) kept.delete(name);
  }
}

/**
 * Show a picture in an image element, one CSS pixel to a unit.
 * @param {HTMLImageElement} image
 * @param {Picture} picture
 */
export function paint(image, [name, width, height]) {
  if (image.dataset.picture === name) return;
  image.src = kept.get(name)?.src ?? "";
  image.dataset.picture = name;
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
