/** Joins the game, and hands each of the app's messages to the part of the page that shows it. */

/** @import { Message } from "./types.js" */

import { Game } from "./game.js";
import { Link } from "./link.js";
import { askForCode, showDismissal, showLobby, showQuestion } from "./lobby.js";
import { showChapter } from "./rulebook.js";
import { toast } from "./sheet.js";
import { remember } from "./storage.js";

const link = new Link(show);
/** @type {Game | undefined} */
let game;

/** @param {Message} message */
function show(message) {
  switch (message.type) {
    case "code":
      remember("code", "");
      return askForCode(message.text, () => link.connect());
    case "dismissed":
      return showDismissal(message.text, () => link.connect());
    case "secret":
      return remember("secret", message.secret);
    case "lobby":
      return showLobby(message, link.send);
    case "question":
      return showQuestion(message, link.send);
    case "table":
      game ??= new Game(message, link.send);
      return game.show(message);
    case "refusal":
      game?.refused();
      return toast(message.text, "refusal");
    case "preview":
      return game?.showPreview(message);
    case "enlarged":
      return game?.showEnlarged(message);
    case "marks":
      return game?.marks.show(message);
    case "effects":
      return game?.effects.play(message.effects);
    case "log":
      return game?.log.showTurns(message);
    case "named":
      return game?.log.showNamed(message);
    case "sheets":
      return game?.standings.show(message);
    case "pile":
      return game?.piles.showCards(message);
    case "card":
      return game?.piles.showCard(message);
    case "chapter":
      return showChapter(message, link.send);
  }
}

/** The QR code's link carries the code after a #. */
function join() {
  if (location.hash.length > 1) remember("code", location.hash.slice(1, 17));
  link.connect();
}

addEventListener("hashchange", join);
join();
