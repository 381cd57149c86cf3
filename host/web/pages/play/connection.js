// The socket of a run, which comes back by itself when the line drops or the server restarts.

import { ApiError, get, socketUrl } from "../api.js";

/** @import { PageMessage, ServerMessage } from "./types.js" */

/** The server pauses a real-time run whose player has been silent for 5 s. */
const pingMs = 2000;
const mostSilentPings = 5;
const firstRetryMs = 250;
const longestRetryMs = 4000;

/** How often to look whether the players of a watched run have come back. */
const awayRetryMs = 3000;

/** After this many tries in a row, the player is told more than that the page is reconnecting. */
const triesBeforeDiagnosis = 4;

export class Connection {
  #path;
  #onMessage;
  #onLost;
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = 0;
  #failures = 0;
  #silentPings = 0;

  /**
   * @param {string} path
   * @param {{onMessage: (message: ServerMessage) => void, onLost: (text: string) => void}} handlers
   * @param {AbortSignal} signal
   */
  constructor(path, { onMessage, onLost }, signal) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    const pings = setInterval(() => this.#ping(), pingMs);
    addEventListener("online", () => this.#retry !== 0 && this.open(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.#close();
    });
  }

  open() {
    this.#close();
    const socket = new WebSocket(socketUrl(this.#path));
    socket.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      /** @type {unknown} */
      const message = JSON.parse(data);
      this.#receive(/** @type {ServerMessage} */ (message));
    };
    socket.onclose = () => this.#recover("The connection is lost.");
    this.#socket = socket;
  }

  /**
   * A message is never kept for later, since the game may have moved on by then.
   * @param {PageMessage} message
   * @returns {boolean} False if there is no connection now.
   */
  send(message) {
    const socket = this.#socket?.readyState === WebSocket.OPEN ? this.#socket : null;
    socket?.send(JSON.stringify(message));
    return socket !== null;
  }

  #close() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#silentPings = 0;
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#silentPings = 0;
    if (message.type === "frame") {
      this.#failures = 0;
    }
    if (message.type === "closed" && message.reason === "restart") {
      this.#recover("The server is restarting.");
      return;
    }
    if (message.type === "closed") {
      this.#close();
      if (message.reason === "away") {
        this.#openAfter(awayRetryMs);
      }
    }
    this.#onMessage(message);
  }

  #ping() {
    if (this.#socket && ++this.#silentPings > mostSilentPings) {
      this.#recover("The server has stopped answering.");
    } else {
      this.send({ type: "ping" });
    }
  }

  /** @param {string} cause */
  #recover(cause) {
    this.#close();
    // The spread keeps a whole class from coming back in the same instant.
    const delay = Math.min(firstRetryMs * 2 ** this.#failures, longestRetryMs);
    this.#openAfter(delay * (0.75 + Math.random() / 2));
    if (++this.#failures === 1) {
      this.#onLost(`${cause} Reconnecting… Every move that you saw is saved.`);
    } else if (this.#failures >= triesBeforeDiagnosis) {
      void this.#diagnose();
    }
  }

  /** A browser does not say why a socket was refused, but a plain request does. */
  async #diagnose() {
    const cause = await get("/page/player").then(
      () => "The server answers, but the game's connection does not get through. Tell its owner.",
      (/** @type {unknown} */ error) =>
        error instanceof ApiError && error.status !== 0
          ? error.message
          : "The server does not answer. Check your connection.",
    );
    if (this.#failures > 0 && (this.#socket !== null || this.#retry !== 0)) {
      this.#onLost(`${cause} This page keeps trying by itself.`);
    }
  }

  /** @param {number} delayMs */
  #openAfter(delayMs) {
    this.#retry = window.setTimeout(() => this.open(), delayMs);
  }
}
