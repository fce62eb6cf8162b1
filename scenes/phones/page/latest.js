/** The last lines of the log, which fill whatever room the buttons leave. */

/** @import { Line, TablePage } from "./types.js" */

import { byId } from "./dom.js";
import { logLines } from "./frame.js";

const MOST_LINES = 12;

/**
 * Lines that are already there are left alone, since setting text again is slow.
 * @param {Line[]} log The whole log, which ends with the page's new lines.
 * @param {TablePage} page
 * @param {boolean} onlyAdded Whether every line of the log before them is unchanged.
 */
export function showLatest(log, page, onlyAdded) {
  const list = byId("latest");
  if (!onlyAdded) list.replaceChildren();
  const first = Math.max(onlyAdded ? page.logKept : 0, log.length - MOST_LINES);
  list.append(...logLines(log, page.seats, first));
  while (list.children.length > MOST_LINES) list.firstElementChild?.remove();
}
