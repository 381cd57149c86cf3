// A WebSocket whose messages are JSON, and are read one after another.
import assert from "node:assert/strict";
import { text } from "node:stream/consumers";

import WebSocket from "ws";

import { patiently } from "./lifetime.js";

export class Socket {
  /** The text of every message so far, whether it has been read or not. */
  received = [];
  /** `{code, reason}`, once it has closed. */
  closure = null;
  #read = 0;
  #wake = () => {};

  /** Connects. If the server answers with HTTP, the error has its `status` and `text`. */
  static async open(url, options) {
    const socket = new Socket(new WebSocket(url, options));
    const opened = new Promise((resolve, reject) => {
      socket.raw.on("open", resolve).on("error", reject);
      socket.raw.on("unexpected-response", async (_, response) => {
        const answer = { status: response.statusCode, text: await text(response) };
        reject(Object.assign(new Error(`${answer.status} ${answer.text}`), answer));
        socket.raw.terminate();
      });
    });
    await patiently(opened, () => `${url} did not open.`);
    return socket;
  }

  constructor(raw) {
    /** The client of the `ws` package. */
    this.raw = raw;
    raw.on("message", (message) => {
      this.received.push(String(message));
      this.#wake();
    });
    raw.on("close", (code, reason) => {
      this.closure = { code, reason: String(reason) };
      this.#wake();
    });
  }

  /** Sends a string as it is, and anything else as JSON. */
  send(message) {
    this.raw.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** The next message that passes `wanted`, which may be a test or a `type`. */
  async next(wanted = () => true) {
    const passes = typeof wanted === "string" ? ({ type }) => type === wanted : wanted;
    for (;;) {
      await this.#until(() => this.#read < this.received.length || this.closure, wanted);
      assert(this.#read < this.received.length, this.#describe(wanted));
      const message = JSON.parse(this.received[this.#read++]);
      if (passes(message)) {
        return message;
      }
    }
  }

  /** Drops the messages that have been read, for a socket that gets very many. */
  forgetRead() {
    this.received.splice(0, this.#read);
    this.#read = 0;
  }

  /** Waits for the server to close it, and gives `{code, reason}`. */
  async closed() {
    await this.#until(() => this.closure, "its closing");
    return this.closure;
  }

  close() {
    this.raw.close(1000);
    return this.closed();
  }

  async #until(condition, awaited) {
    while (!condition()) {
      const woken = new Promise((resolve) => (this.#wake = resolve));
      await patiently(woken, () => this.#describe(awaited));
    }
  }

  #describe(awaited) {
    const state = this.closure ? `closed with ${JSON.stringify(this.closure)}` : "fell silent";
    const latest = this.received.slice(-3).map((message) => message.slice(0, 400));
    return `The socket ${state} before ${awaited}. Its last messages:\n${latest.join("\n")}`;
  }
}
