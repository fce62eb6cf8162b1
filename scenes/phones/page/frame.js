/** What stands round the table: the prompt, the players and the results. */

/** @import { Results, Seat, TablePage } from "./types.js" */

import { button, byId, make, refill, setText } from "./dom.js";
import { imageOf, paint } from "./pictures.js";

/** @param {TablePage} page */
export function showPrompt(page) {
  const lit = page.past ? page.past.mover : page.toAct;
  const acting = lit === null ? null : page.seats[lit];
  const [heading, text] = headingAndText(page, acting);
  const emblem = (acting ?? page.seats[page.results?.winners[0] ?? page.seat]).emblem;
  const status = page.paused ? "Paused at the big screen" : page.status;
  paint(/** @type {HTMLImageElement} */ (byId("acting")), emblem);
  setText(byId("heading"), heading);
  setText(byId("status"), status);
  setText(byId("advice"), text);
  document.body.classList.toggle("your-turn", page.yourTurn);
  document.body.classList.toggle("with-hint", page.hint !== null);
  document.body.classList.toggle("with-runner-up", Boolean(page.hint?.runnerUp));
  document.body.dataset.position = String(page.position);
  document.body.toggleAttribute("data-over", page.results !== null);
  const title = page.yourTurn ? "Your turn · Ninefold" : "Ninefold";
  if (document.title !== title) document.title = title;
}

/**
 * @param {TablePage} page
 * @param {Seat | null} acting
 */
function headingAndText(page, acting) {
  if (page.past) return ["Looking back", page.prompt];
  if (!acting) return [page.results?.headline, page.prompt];
  if (page.hint) return ["Your turn", page.hint.sentence];
  if (page.yourTurn) return ["Your turn", page.prompt];
  return [`${acting.name}'s turn`, `${acting.name} ${page.prompt}`];
}

/**
 * One chip a player, starting from this phone's.
 * @param {TablePage} page
 * @param {(seat: number) => void} openSheetOf
 */
export function showSeats(page, openSheetOf) {
  const row = byId("seats");
  refill(row, page.seats.length, () => page.seats.map(() => make("button", "chip")));
  row.querySelectorAll("button").forEach((chip, place) => {
    const number = (page.seat + place) % page.seats.length;
    const { name, colour, emblem, stats } = page.seats[number];
    chip.value = String(number);
    chip.onclick = () => openSheetOf(number);
    chip.style.borderColor = number === (page.past ? page.past.mover : page.toAct) ? colour : "";
    refill(chip, [name, emblem, stats.map(({ icon }) => icon)], () => {
      const figures = stats.map(({ icon }) => make("span", "stat", imageOf(icon), make("span", "figure")));
      const words = make(
        "span",
        "words",
        make("b", "", place ? name : "You"),
        make("span", "stats", ...figures),
      );
      return [imageOf(emblem, "emblem"), words];
    });
    chip.querySelectorAll(".figure").forEach((figure, index) => {
      setText(figure, stats[index].figure);
    });
  });
}

/** @param {number[]} leaders */
export function showLeaders(leaders) {
  for (const chip of byId("seats").querySelectorAll("button")) {
    chip.classList.toggle("ahead", leaders.includes(Number(chip.value)));
  }
}

/**
 * @param {Seat[]} seats
 * @param {string[][]} rows Each is a label, and then every seat's points.
 * @param {number[]} pickedOut The seats whose columns stand out.
 */
export function scoreTable(seats, rows, pickedOut) {
  const heads = seats.map(({ emblem, name }) => make("th", "", imageOf(emblem), make("span", "", name)));
  const lines = rows.map(([label, ...figures]) =>
    make("tr", "", make("th", "", label), ...figures.map((figure) => make("td", "", figure))),
  );
  const table = make("table", "scores", make("tr", "", make("td"), ...heads), ...lines);
  for (const row of table.rows) {
    for (const seat of pickedOut) row.cells[seat + 1].className = "won";
  }
  return make("div", "paper", table);
}

/**
 * @param {TablePage} page
 * @param {Results} results
 * @param {() => void} askForRematch
 */
export function resultsPanel(page, results, askForRematch) {
  const asked = results.wantRematch.includes(page.seat);
  const rematch = button("strong", askForRematch, asked ? "Waiting for the others…" : "Rematch");
  rematch.disabled = asked;
  const aside = "Or choose another game at the big screen. Your phone comes along.";
  return [scoreTable(page.seats, results.rows, results.winners), rematch, make("p", "aside", aside)];
}
