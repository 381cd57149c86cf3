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
  next(wanted = () => true) {
    const passes = typeof wanted === "string" ? ({ type }) => type === wanted : wanted;
    return patiently(this.#readUntil(passes, wanted), () => this.#describe(wanted));
  }

  /** Drops the messages that have been read, for a socket that gets very many. */
  forgetRead() {
    this.received.splice(0, this.#read);
    this.#read = 0;
  }

  /** Waits for the server to close it, and gives `{code, reason}`. */
  async closed() {
    const closing = this.#until(() => this.closure);
    await patiently(closing, () => this.#describe("its closing"));
    return this.closure;
  }

  close() {
    this.raw.close(1000);
    return this.closed();
  }

  async #readUntil(passes, wanted) {
    for (;;) {
      await this.#until(() => this.#read < this.received.length || this.closure);
      if (this.#read === this.received.length) {
        assert.fail(this.#describe(wanted));
      }
      const message = JSON.parse(this.received[this.#read++]);
      if (passes(message)) {
        return message;
      }
    }
  }

  async #until(condition) {
    while (!condition()) {
      await new Promise((resolve) => (this.#wake = resolve));
    }
  }

  #describe(awaited) {
    const state = this.closure ? `closed with ${JSON.stringify(this.closure)}` : "is still open";
    const latest = this.received.slice(-3).map((message) => message.slice(0, 400));
    return `Awaited ${awaited}, but the socket ${state} after:\n${latest.join("\n")}`;
  }
}
