/** A game on the phone. It shows each page that the app sends, and sends back which gesture was made. */

/** @import { Touched } from "./touch.js" */
/** @import { Choice, Enlarged, Picture, PileEntry, Piece, Point, Preview, Send, TablePage } from "./types.js" */

import { Aim } from "./aim.js";
import { Camera } from "./camera.js";
import { Decision } from "./decision.js";
import { byId, fill, make, reducedMotion } from "./dom.js";
import { Effects } from "./effects.js";
import { resultsPanel, showPrompt, showSeats } from "./frame.js";
import { Hand } from "./hand.js";
import { showLatest } from "./latest.js";
import { Log } from "./log.js";
import { Marks } from "./marks.js";
import { Painter } from "./painter.js";
import { Past } from "./past.js";
import { imageOf } from "./pictures.js";
import { Piles } from "./piles.js";
import { openRulebook } from "./rulebook.js";
import { needsSharperPictures, screenDetail } from "./screen.js";
import { closeSheet, closeUp, hideToast, openSheet, sheetShows, toast } from "./sheet.js";
import { SeatSheets } from "./standings.js";
import { Table } from "./table.js";
import { ignoreSecondTap, listen } from "./touch.js";

export class Game {
  #painter = new Painter();
  #camera = new Camera((size, pixelsPerUnit) => this.#sharpen(size, pixelsPerUnit));
  #table = new Table(this.#painter);
  #hand = new Hand();
  #aim = new Aim(this.#camera, this.#table, this.#hand, () => this.#decision);
  #send;
  #page;
  /** @type {Decision} */
  #decision;
  #past;
  /** @type {HTMLElement | null} What follows the finger in a drag. */
  #carried = null;
  /** @type {string | null | undefined} The target whose preview is wanted, or null for the picked piece's own. */
  #previewed;
  #enlarged = "";

  /**
   * @param {TablePage} first
   * @param {Send} send
   */
  constructor(first, send) {
    this.#send = send;
    this.#page = { ...first, table: -1 };
    this.#decision = new Decision(first, this.#table, this.#hand);
    const seats = () => this.#page.seats;
    this.#past = new Past(send);
    this.marks = new Marks(this.#painter, this.#camera, this.#table, send);
    this.effects = new Effects(this.#painter);
    this.log = new Log(send, seats, this.marks, this.#past);
    this.piles = new Piles(send, seats);
    this.standings = new SeatSheets(send, seats, this.piles);
    listen(this.#camera, {
      tap: (touched) => this.#tap(touched),
      hold: (touched) => this.#hold(touched),
      letGo: () => this.#preview(null),
      lift: (touched) => this.#lift(touched),
      carry: (client) => this.#carry(client),
      drop: (client) => this.#drop(client),
    });
    byId("undo").addEventListener("click", (event) => {
      ignoreSecondTap(event.detail ? [event.clientX, event.clientY] : null);
      this.#ask("undo");
    });
    byId("hint").addEventListener("click", () => this.#ask("hint"));
    byId("zoom").addEventListener("click", () => this.#camera.toggle(this.#placesOfInterest()[0]));
    byId("sheets").addEventListener("click", () => this.standings.open(this.#page.seat));
    byId("rules").addEventListener("click", () => openRulebook(send));
  }

  // What the app sends

  /** @param {TablePage} page */
  show(page) {
    const last = this.#page;
    const sameGame = last.table === page.table && !byId("game").hidden;
    const moved = !sameGame || last.position !== page.position || last.movesMade !== page.movesMade;
    const newHint = String(page.hint?.keys) !== String(last.hint?.keys) && page.hint?.keys;
    // What was picked up is put back for a new hint, or the buttons would not list what that points at.
    const picked = moved || newHint ? undefined : this.#decision.picked?.key;
    byId("lobby").hidden = true;
    byId("game").hidden = false;
    this.#page = page;
    this.#showPieces(page, sameGame); // first, as it measures the page, which is slow once that has changed
    showPrompt(page);
    showLatest(page);
    showSeats(page, (seat) => this.standings.open(seat));
    byId("undo").classList.toggle("off", !page.mayUndo);
    byId("hint").classList.toggle("off", !page.yourTurn);
    if (moved) this.#afterMove(last, sameGame);
    this.#decision = new Decision(page, this.#table, this.#hand);
    this.#pick(this.#decision.choice(picked));
    if (newHint) this.#bringIntoView(newHint[0]);
    this.#past.follow(page);
    this.marks.follow(page, last);
    this.log.refresh();
    this.standings.refresh();
  }

  /**
   * @param {TablePage} page
   * @param {boolean} animate
   */
  #showPieces(page, animate) {
    const wasOnTable = this.#table.pieces;
    const handChanged = !animate || !this.#hand.holds(page.hand);
    const wasInHand = animate && handChanged ? this.#hand.places() : new Map();
    if (!animate) this.#camera.setTable(page.size);
    /** @param {Piece} piece */
    const cameFrom = ({ key, source = "" }) => {
      const was = page.moved[key] ?? key;
      const at = (wasOnTable.get(was) ?? wasOnTable.get(source))?.at;
      return wasInHand.get(was) ?? (at && this.#camera.toClient(at));
    };
    if (handChanged) this.#hand.show(page, animate ? cameFrom : null);
    this.#table.show(page, animate);
  }

  /**
   * @param {TablePage} last
   * @param {boolean} sameGame
   */
  #afterMove(last, sameGame) {
    const page = this.#page;
    this.#putDown();
    if (!sameGame) closeSheet();
    const seenBefore = last.past && !page.past && last.position === page.position;
    if (sameGame && !seenBefore) {
      if (page.banners.length) toast(page.banners.join("\n"), "banner");
      if (page.hasEffects && !reducedMotion()) this.#send({ type: "effects" });
    }
    // A browser refuses to vibrate a page that has never been touched.
    const touched = navigator.userActivation?.hasBeenActive;
    if (page.yourTurn && !(sameGame && last.yourTurn) && touched) navigator.vibrate?.([70, 60, 70]);
  }

  /**
   * The table is painted with as many pixels as the screen shows, and the app sends pictures to suit.
   * @param {Point} size
   * @param {number} pixelsPerUnit
   */
  #sharpen(size, pixelsPerUnit) {
    this.#painter.resize(size, pixelsPerUnit);
    this.marks.draw();
    if (needsSharperPictures(size[0] * pixelsPerUnit))
      this.#send({ type: "sharpen", screen: screenDetail() });
  }

  /** A refusal answers whatever was on its way, so play can go on. */
  refused() {
    if (!this.#decision.waiting) return;
    this.#decision.waiting = false;
    this.#pick(null);
  }

  /** @param {Preview} preview */
  showPreview({ piece, target, position, pieces }) {
    const wanted = piece === this.#decision.picked?.key && target === this.#previewed;
    if (wanted && position === this.#page.position) this.#table.preview(pieces);
  }

  /** @param {Enlarged} enlarged */
  showEnlarged({ piece, picture, piles }) {
    if (piece === this.#enlarged && sheetShows("piece")) this.#openPiece(piece, picture, piles);
  }

  // The decision

  /** @param {Choice | null | undefined} choice */
  #pick(choice) {
    const decision = this.#decision;
    decision.picked = choice ?? decision.onlyChoice;
    decision.mark();
    this.#previewed = undefined;
    this.#preview(null);
    const { results, yourTurn } = this.#page;
    const buttons = byId("buttons");
    if (results) fill(buttons, ...resultsPanel(this.#page, results, () => this.#ask("rematch")));
    else fill(buttons, ...(yourTurn ? decision.buttons() : []));
    byId("latest").hidden = Boolean(results || decision.picked);
    if (buttons.hasChildNodes()) byId("choices").scrollTop = 0;
    this.#camera.reveal(this.#placesOfInterest());
  }

  #placesOfInterest() {
    const decision = this.#decision;
    const places = (decision.picked ? decision.targets : decision.choices).map(({ key }) =>
      decision.placeOf(key),
    );
    return places.filter((place) => place !== undefined);
  }

  /** @param {string} key */
  #bringIntoView(key) {
    const element = this.#hand.placed.get(key)?.element ?? document.querySelector(".option.hinted");
    element?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @param {string | null} target */
  #preview(target) {
    const picked = this.#decision.picked;
    if (target === this.#previewed) return;
    this.#previewed = target;
    const exists =
      this.#aim.piece(picked?.key)?.previews || (target && this.#decision.target(target)?.has_preview);
    if (picked && exists) this.#send({ type: "preview", piece: picked.key, target });
    else this.#table.preview([]);
  }

  /**
   * @param {string} piece
   * @param {string | null} target
   * @param {Point | null} client
   */
  #makeGesture(piece, target, client) {
    this.#ask("gesture", { piece, target });
    ignoreSecondTap(client);
    this.#decision.waiting = true;
    this.#decision.picked = null;
    this.#decision.mark();
    fill(byId("buttons"));
  }

  /** @param {string} type */
  #ask(type, details = {}) {
    this.#send({ type, table: this.#page.table, position: this.#page.position, ...details });
  }

  // Touches

  /** @param {Touched} touched */
  #tap(touched) {
    const decision = this.#decision;
    const key = this.#aim.tappedBy(touched);
    const choice = decision.choice(key);
    hideToast();
    if (decision.waiting) return;
    if (decision.picked && (key === "" || decision.target(key))) {
      this.#makeGesture(decision.picked.key, key || null, touched.client);
    } else if (choice?.at_once) {
      this.#makeGesture(choice.key, null, touched.client);
    } else if (choice) {
      if (touched.element?.closest("#choices")) ignoreSecondTap(touched.client);
      this.#pick(choice === decision.picked ? null : choice);
    } else if (key && decision.picked && !this.#hand.placed.has(key)) {
      this.#makeGesture(decision.picked.key, key, touched.client); // so that the rules can say why not
    } else if (key && this.#page.touchable.includes(key)) {
      this.#makeGesture(key, null, touched.client);
    } else if (key) {
      this.#hold(touched);
    }
  }

  /** @param {Touched} touched */
  #hold(touched) {
    const key = this.#aim.heldBy(touched);
    if (!key) return;
    if (touched.element?.matches(".option") && this.#decision.target(key)?.has_preview) {
      this.#preview(key);
      return;
    }
    this.#enlarged = key;
    this.#openPiece(key, this.#aim.piece(key)?.picture);
    if (this.#aim.piece(key)) this.#send({ type: "enlarge", piece: key });
  }

  /** @param {Touched} touched */
  #lift(touched) {
    const choice = touched.element?.closest("#choices")
      ? null
      : this.#decision.choice(this.#aim.pickedUpBy(touched));
    const picture =
      choice && (this.#hand.placed.get(choice.key)?.piece.picture ?? this.#page.thumbnails[choice.key]);
    if (!choice?.targets.length || !picture) return false;
    this.#pick(choice);
    this.#carried = imageOf(picture, "carried");
    document.body.append(this.#carried);
    return true;
  }

  /** @param {Point} client */
  #carry(client) {
    if (!this.#carried) return;
    this.#carried.style.left = `${client[0]}px`;
    this.#carried.style.top = `${client[1]}px`;
    const key = this.#aim.droppedOn(client);
    this.#preview(key && this.#decision.target(key) ? key : null);
  }

  /** @param {Point | null} client */
  #drop(client) {
    const picked = this.#carried && this.#decision.picked;
    this.#putDown();
    const key = picked && client && this.#aim.droppedOn(client);
    if (picked && key && key !== picked.key) this.#makeGesture(picked.key, key, null);
    else if (picked && (picked.at_once || !client)) this.#pick(null);
  }

  #putDown() {
    this.#carried?.remove();
    this.#carried = null;
  }

  // Sheets

  /**
   * @param {string} key
   * @param {Picture | null | undefined} picture
   * @param {PileEntry[]} piles Those that can be looked through from it.
   */
  #openPiece(key, picture, piles = []) {
    const help = this.#aim.piece(key)?.help ?? this.#decision.choice(key)?.note;
    const title = this.#aim.piece(key)?.title ?? this.#decision.choice(key)?.label ?? "";
    const ways = piles.length > 0 && this.piles.buttons(piles);
    openSheet("piece", title, picture && closeUp(picture), make("p", "", help), ways);
  }
}
