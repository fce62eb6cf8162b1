/** The last lines of the log, which fill whatever room the buttons leave. */

/** @import { TablePage } from "./types.js" */

import { byId } from "./dom.js";
import { logLine } from "./log.js";

/** @type {{facts: string, element: Element}[]} */
let shown = [];

/**
 * Lines that are already there are left alone, since setting text again is slow.
 * @param {TablePage} page
 */
export function showLatest({ latest, seats }) {
  const list = byId("latest");
  const old = shown;
  shown = latest.map((line) => {
    const facts = JSON.stringify([line, seats[line.mover ?? -1]?.emblem]);
    const index = old.findIndex((each) => each.facts === facts);
    return index < 0 ? { facts, element: logLine(line, seats) } : old.splice(index, 1)[0];
  });
  for (const { element } of old) element.remove();
  shown.forEach(({ element }, index) => {
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  });
}
