/** Which piece a touch means. A finger is wider than many pieces, so what glows gets the benefit of the doubt. */

/** @import { Camera } from "./camera.js" */
/** @import { Decision } from "./decision.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
/** @import { Touched } from "./touch.js" */
/** @import { Point } from "./types.js" */

import { distance } from "./touch.js";

const FINGER = 14; // pixels by which a touch may miss

export class Aim {
  #camera;
  #table;
  #hand;
  #decision;

  /**
   * @param {Camera} camera
   * @param {Table} table
   * @param {Hand} hand
   * @param {() => Decision} decision
   */
  constructor(camera, table, hand, decision) {
    this.#camera = camera;
    this.#table = table;
    this.#hand = hand;
    this.#decision = decision;
  }

  /** @param {string | undefined} key */
  piece(key = "") {
    return this.#hand.placed.get(key)?.piece ?? this.#table.pieces.get(key);
  }

  /** @param {Touched} touched */
  tappedBy(touched) {
    const client = this.#onTheTable(touched);
    if (!client) return this.#handleOf(touched);
    const glowing = [0, FINGER].map((slack) => this.#target(client, slack) ?? this.#usable(client, slack));
    return glowing[0] ?? glowing[1] ?? this.#anything(client);
  }

  /**
   * Only a touch right on a piece picks it up, or the table could hardly be panned.
   * @param {Touched} touched
   */
  pickedUpBy(touched) {
    const client = this.#onTheTable(touched);
    return client ? this.#usable(client, 0) : this.#handleOf(touched);
  }

  /** @param {Point} client */
  droppedOn(client) {
    if (this.#hand.covers(client)) return this.#decision().target("hand")?.key;
    const row = document.elementFromPoint(...client)?.closest(".option");
    if (row instanceof HTMLElement) return row.dataset.key;
    if (!this.#camera.shows(client)) return undefined;
    return this.#target(client, 0) ?? this.#target(client, FINGER) ?? this.#anything(client);
  }

  /**
   * What a long press explains: the top piece that has a title, or else the one that it is part of.
   * @param {Touched} touched
   */
  heldBy(touched) {
    const client = this.#onTheTable(touched);
    if (!client) return touched.element?.dataset.key;
    const pieces = this.#under(client, 0).map((piece) => (piece.title ? piece : this.piece(piece.handle)));
    return pieces.find((piece) => piece?.title)?.key;
  }

  /** @param {Touched} touched */
  #onTheTable({ element, client }) {
    return client && !element?.closest("#hand, #choices") && this.#camera.shows(client) ? client : null;
  }

  /** @param {Touched} touched */
  #handleOf({ element }) {
    return this.piece(element?.dataset.key)?.handle ?? element?.dataset.key;
  }

  /**
   * @param {Point} client
   * @param {number} slack
   */
  #target(client, slack) {
    return this.#nearest(client, slack, (key) => this.#decision().target(key));
  }

  /**
   * @param {Point} client
   * @param {number} slack
   */
  #usable(client, slack) {
    return this.#nearest(client, slack, (key) => this.#decision().choice(key));
  }

  /** @param {Point} client */
  #anything(client) {
    return this.#nearest(client, 0, (key) => this.piece(key)?.title);
  }

  /**
   * Round and six-sided pieces overlap at the corners of their boxes, so of like pieces the nearest counts.
   * @param {Point} client
   * @param {number} slack
   * @param {(handle: string) => unknown} counts
   */
  #nearest(client, slack, counts) {
    const point = this.#camera.toTable(client);
    const pieces = this.#under(client, slack).filter(({ handle }) => counts(handle));
    const alike = pieces.filter(({ size }) => distance(size, pieces[0].size) < 4);
    return alike.sort((a, b) => distance(a.at ?? point, point) - distance(b.at ?? point, point)).at(0)
      ?.handle;
  }

  /**
   * @param {Point} client
   * @param {number} slack
   */
  #under(client, slack) {
    return this.#table.under(this.#camera.toTable(client), slack / this.#camera.scale);
  }
}
