/** What lies over the page for a moment: a sheet to read, or a line of news. */

/** @import { Child } from "./dom.js" */
/** @import { Picture } from "./types.js" */

import { button, byId, fill, make } from "./dom.js";
import { imageOf } from "./pictures.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let toastTimer = 0;

sheet.addEventListener("click", (event) => {
  // By now a button in the sheet may have opened another.
  const onButton = event.target instanceof Element && event.target.closest("button");
  if (event.target === sheet || (sheet.dataset.kind === "piece" && !onButton)) sheet.close();
});

/**
 * @param {string} kind What it shows, so that a late answer from the server can tell if it is still wanted.
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(kind, title, ...children) {
  const close = button("close", closeSheet);
  close.setAttribute("aria-label", "Close");
  const body = make("div", "sheet-body", ...children);
  fill(sheet, make("header", "", make("h2", "", title), close), body);
  sheet.dataset.kind = kind;
  sheet.setAttribute("aria-label", title);
  if (!sheet.open) sheet.showModal();
  return body;
}

/**
 * Give the open sheet a way back to the one that it was opened from.
 * @param {() => void} goBack
 */
export function offerWayBack(goBack) {
  const back = button("way-back", goBack);
  back.setAttribute("aria-label", "Back");
  sheet.querySelector("header")?.prepend(back);
}

/** @param {Picture} picture */
export function closeUp(picture) {
  const image = imageOf(picture, "enlarged");
  image.style.width = `min(100%, ${4 * picture[1]}px, ${(48 * picture[1]) / picture[2]}vh)`;
  return image;
}

export function closeSheet() {
  sheet.close();
}

/** @param {string} kind */
export function sheetShows(kind) {
  return sheet.open && sheet.dataset.kind === kind;
}

/**
 * @param {string} text
 * @param {"refusal" | "banner"} kind
 */
export function toast(text, kind) {
  const element = byId("toast");
  element.textContent = text;
  element.className = kind;
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, 2000 + 50 * text.length);
}

export function hideToast() {
  byId("toast").hidden = true;
}
