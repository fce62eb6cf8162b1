/** The connection to the app. Phones lock between turns, so it comes back by itself, quickly and quietly. */

/** @import { Message, Send } from "./types.js" */

import { byId } from "./dom.js";
import * as pictures from "./pictures.js";
import { screenDetail } from "./screen.js";
import { recall } from "./storage.js";

const FIRST_RETRY = 250; // milliseconds
const LONGEST_RETRY = 2000;
const QUIET_FOR = 1500; // before the page admits to being offline
const LONGEST_SILENCE = 10000; // after a request, before the connection is taken to be dead
const ALWAYS_ANSWERED = new Set(["hello", "gesture", "undo", "chapter"]);

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #show;
  #retryIn = FIRST_RETRY;
  #retryTimer = 0;
  #offlineTimer = 0;
  #silenceTimer = 0;
  #wanted = false;
  /** Messages wait here for the images that came before them. */
  #queue = Promise.resolve();

  /** @param {(message: Message) => void} show */
  constructor(show) {
    this.#show = show;
    // A connection can look open and be dead after the phone has slept, and a new one costs little.
    const wake = () => this.#wanted && !document.hidden && this.connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  connect() {
    this.#drop();
    this.#wanted = true;
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    this.#expectAnswer();
    this.#offlineTimer ||= setTimeout(() => byId("offline").removeAttribute("hidden"), QUIET_FOR);
    socket.addEventListener("open", async () => {
      await this.#queue;
      const hello = { code: recall("code"), secret: recall("secret"), pictures: pictures.names() };
      if (socket === this.#socket) this.send({ type: "hello", ...hello, screen: screenDetail() });
    });
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#receive(data));
    socket.addEventListener("close", () => socket === this.#socket && this.#retry());
  }

  /**
   * A request is never sent again later, since the table may have changed by then.
   * @type {Send}
   */
  send = (request) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    if (ALWAYS_ANSWERED.has(request.type)) this.#expectAnswer();
  };

  /** @param {string} data */
  #receive(data) {
    clearTimeout(this.#silenceTimer);
    clearTimeout(this.#offlineTimer);
    this.#offlineTimer = 0;
    this.#retryIn = FIRST_RETRY;
    byId("offline").hidden = true;
    /** @type {Message} */
    const message = JSON.parse(data);
    if (message.type === "code" || message.type === "dismissed") {
      this.#wanted = false;
      this.#drop();
    }
    if (message.type === "pictures") this.#then(() => pictures.receive(message.pictures));
    else if (message.type === "keep") this.#then(() => pictures.keepOnly(message.pictures));
    else this.#then(() => this.#show(message));
  }

  /** @param {() => unknown} step */
  #then(step) {
    this.#queue = this.#queue.then(step).then(() => {}, console.error);
  }

  #expectAnswer() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#retry(), LONGEST_SILENCE);
  }

  #retry() {
    this.#drop();
    this.#retryTimer = setTimeout(() => this.connect(), this.#retryIn);
    this.#retryIn = Math.min(LONGEST_RETRY, 2 * this.#retryIn);
  }

  #drop() {
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#silenceTimer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }
}
