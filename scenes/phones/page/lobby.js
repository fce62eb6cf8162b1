/** The pages before a game: typing the code, taking a seat, and answering a game's question. */

/** @import { Child } from "./dom.js" */
/** @import { LobbyPage, QuestionPage, SeatLine, Send } from "./types.js" */

import { button, byId, fill, make } from "./dom.js";
import { imageOf } from "./pictures.js";
import { closeSheet } from "./sheet.js";
import { recall, remember } from "./storage.js";

const LONGEST_NAME = 24;

// The lobby is redrawn whenever anybody sits down. Its parts stay in the page, so that typing is not interrupted.
const above = make("div", "column");
const nameField = make("input");
const nameLabel = make("label", "field", "Your name", nameField);
const below = make("div", "column");
nameField.maxLength = LONGEST_NAME;
nameField.setAttribute("autocomplete", "given-name");
nameField.value = recall("name");
nameField.addEventListener("input", () => remember("name", nameField.value));
fill(byId("lobby"), above, nameLabel, below);
nameLabel.hidden = true;

/**
 * @param {Child[]} top
 * @param {Child[]} bottom
 * @param {boolean} asksName
 */
function show(top, bottom, asksName = false) {
  byId("game").hidden = true;
  byId("lobby").hidden = false;
  document.body.removeAttribute("data-over");
  document.body.classList.remove("your-turn");
  document.title = "Ninefold";
  closeSheet();
  fill(above, ...top);
  fill(below, ...bottom);
  nameLabel.hidden = !asksName;
}

/**
 * @param {string} problem
 * @param {() => void} connect
 */
export function askForCode(problem, connect) {
  const field = make("input", "code");
  field.autocapitalize = "characters";
  field.autocomplete = "off";
  field.spellcheck = false;
  field.maxLength = 16;
  const label = make("label", "field", "Type the code that the big screen shows", field);
  const form = make("form", "column", label, make("button", "strong", "Join"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    remember("code", field.value);
    connect();
  });
  show([make("h1", "", "Ninefold"), problem && make("p", "problem", problem)], [form]);
}

/**
 * @param {string} text
 * @param {() => void} connect
 */
export function showDismissal(text, connect) {
  show([make("h1", "", "Ninefold"), make("p", "", text)], [button("strong", connect, "Use this page")]);
}

/**
 * @param {LobbyPage} page
 * @param {Send} send
 */
export function showLobby(page, send) {
  const seated = page.seats.some((line) => line.state === "yours");
  nameField.onchange = () => seated && send({ type: "rename", name: nameField.value });
  const top = [imageOf(page.cover, "cover"), make("h1", "", page.title), make("p", "", page.text)];
  const rows = page.seats.map((line) => seatRow(line, send));
  show(top, rows, page.mayRename);
}

/**
 * @param {SeatLine} line
 * @param {Send} send
 */
function seatRow(line, send) {
  const detail = [line.role, line.detail].filter(Boolean).join(" · ");
  const row = button(
    `row ${line.state}`,
    () => send({ type: "sit", seat: line.seat, name: nameField.value }),
    imageOf(line.emblem),
    make("span", "words", make("b", "", line.name), make("small", "", detail)),
  );
  if (line.state === "free") row.dataset.seat = String(line.seat);
  else row.disabled = true;
  return row;
}

/**
 * @param {QuestionPage} page
 * @param {Send} send
 */
export function showQuestion(page, send) {
  const answers = page.answers.map(({ title, help, pictures }, answer) => {
    const row = button(
      "answer",
      () => send({ type: "choose", answer, title }),
      make("b", "", title),
      make("span", "pictures", ...pictures.map((picture) => imageOf(picture))),
      make("small", "", help),
    );
    row.dataset.ready = "";
    return row;
  });
  show([make("h1", "", "Your choice"), make("p", "", page.text)], answers);
}
