/** What lies over the page for a moment: a sheet to read, or a line of news. */

/** @import { Child } from "./dom.js" */

import { button, byId, fill, make } from "./dom.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let toastTimer = 0;

sheet.addEventListener("click", (event) => {
  if (event.target === sheet || sheet.dataset.kind === "piece") sheet.close();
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
