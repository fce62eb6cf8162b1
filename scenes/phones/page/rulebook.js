/** The rulebook, a chapter at a time. */

/** @import { Block, Chapter, Runs, Send } from "./types.js" */

import { button, make } from "./dom.js";
import { imageOf } from "./pictures.js";
import { openSheet, sheetShows } from "./sheet.js";

/** @param {Send} send */
export function openRulebook(send) {
  openSheet("rulebook", "Rulebook", make("p", "", "Opening the book…"));
  send({ type: "chapter", number: 0 });
}

/**
 * @param {Chapter} chapter
 * @param {Send} send
 */
export function showChapter({ number, titles, blocks }, send) {
  if (!sheetShows("rulebook")) return;
  const contents = make("select", "", ...titles.map((title) => make("option", "", title)));
  contents.selectedIndex = number;
  contents.setAttribute("aria-label", "Chapter");
  contents.addEventListener("change", () => send({ type: "chapter", number: contents.selectedIndex }));
  const following = titles[number + 1];
  const next =
    following && button("strong", () => send({ type: "chapter", number: number + 1 }), `Next: ${following}`);
  const parts = blocks.map(setBlock);
  const marked = parts.some((part) => part.textContent?.includes("†"));
  const legend = marked && make("small", "", "† Ninefold's or a designer's own, and not the original's.");
  openSheet("rulebook", "Rulebook", contents, ...parts, legend, next);
}

/** @param {Block} block */
function setBlock(block) {
  switch (block.kind) {
    case "heading":
      return make("h3", "", block.title);
    case "paragraph": {
      const paragraph = make("p", "", block.bullet && `${block.bullet} `, ...setRuns(block.text));
      paragraph.style.marginLeft = `${block.depth}em`;
      return paragraph;
    }
    case "grid": {
      const rows = block.rows.map((cells, row) =>
        make("tr", "", ...cells.map((cell) => make(row ? "td" : "th", "", ...setRuns(cell)))),
      );
      return make("div", "grid", make("table", "", ...rows));
    }
    case "figure":
      return make("figure", "", imageOf(block.picture), make("figcaption", "", block.caption));
    case "exhibit": {
      const words = make("p", "", make("b", "", block.title), "\n", block.help);
      return make("div", "exhibit", imageOf(block.picture), words);
    }
  }
}

/** @param {Runs} runs */
function setRuns(runs) {
  return runs.map(([words, face]) =>
    face === "text" ? words : make(face === "bold" ? "b" : "i", "", words),
  );
}
