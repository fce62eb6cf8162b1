/** What stands round the table: the prompt, the players, the log and the results. */

/** @import { Line, Results, Seat, TablePage } from "./types.js" */

import { button, byId, make, refill, setText } from "./dom.js";
import { imageOf, paint } from "./pictures.js";
import { openSheet } from "./sheet.js";

/** @param {TablePage} page */
export function showPrompt(page) {
  const acting = page.toAct === null ? null : page.seats[page.toAct];
  const [heading, text] = headingAndText(page, acting);
  const emblem = (acting ?? page.seats[page.results?.winners[0] ?? page.seat]).emblem;
  const status = page.paused ? "Paused at the big screen" : page.status;
  paint(/** @type {HTMLImageElement} */ (byId("acting")), emblem);
  setText(byId("heading"), heading);
  setText(byId("status"), status);
  setText(byId("advice"), text);
  document.body.classList.toggle("your-turn", page.yourTurn);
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
  if (!acting) return [page.results?.headline, page.prompt];
  if (page.yourTurn) return ["Your turn", page.prompt];
  return [`${acting.name}'s turn`, `${acting.name} ${page.prompt}`];
}

/**
 * One chip a player, starting from this phone's.
 * @param {TablePage} page
 */
export function showSeats(page) {
  const row = byId("seats");
  refill(row, page.seats.length, () => page.seats.map(() => make("button", "chip")));
  row.onclick = () => openSeats(page);
  row.querySelectorAll("button").forEach((chip, place) => {
    const number = (page.seat + place) % page.seats.length;
    const { name, colour, emblem, stats } = page.seats[number];
    chip.style.borderColor = number === page.toAct ? colour : "";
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

/** @param {TablePage} page */
function openSeats(page) {
  const sections = page.seats.map((seat) => {
    const name = seat.role ? `${seat.name} · ${seat.role}` : seat.name;
    const stats = seat.stats.map((stat) =>
      make("p", "line", imageOf(stat.icon), `${stat.meaning}: ${stat.figure}`),
    );
    return make("section", "", make("h3", "line", imageOf(seat.emblem), name), ...stats);
  });
  openSheet("seats", "Players", ...sections);
}

/**
 * @param {Line[]} lines
 * @param {Seat[]} seats
 * @param {number} first Earlier lines are left out.
 */
export function logLines(lines, seats, first = 0) {
  return lines.slice(first).map(([seat, text, secret], index) => {
    const newSpeaker = seat !== null && seat !== lines[first + index - 1]?.[0];
    return make(
      "p",
      secret ? "log-line secret" : "log-line",
      newSpeaker && imageOf(seats[seat].emblem),
      text,
    );
  });
}

/**
 * @param {TablePage} page
 * @param {Results} results
 * @param {() => void} askForRematch
 */
export function resultsPanel(page, results, askForRematch) {
  const heads = page.seats.map(({ emblem, name }) => make("th", "", imageOf(emblem), make("span", "", name)));
  const rows = results.rows.map(([label, ...figures]) =>
    make("tr", "", make("th", "", label), ...figures.map((figure) => make("td", "", figure))),
  );
  const table = make("table", "scores", make("tr", "", make("td"), ...heads), ...rows);
  for (const row of table.rows) {
    for (const seat of results.winners) row.cells[seat + 1].className = "won";
  }
  const asked = results.wantRematch.includes(page.seat);
  const rematch = button("strong", askForRematch, asked ? "Waiting for the others…" : "Rematch");
  rematch.disabled = asked;
  const aside = "Or choose another game at the big screen. Your phone comes along.";
  return [make("div", "paper", table), rematch, make("p", "aside", aside)];
}
