// What a browser or a bot does to the server, without a browser. A test fails if anything that the
// server sends has one of its paths.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { text as textOf } from "node:stream/consumers";

import { atEnd, patiently } from "./lifetime.js";
import { buildFolder } from "./scratch.js";
import { Socket } from "./socket.js";

export class Client {
  cookies = new Map();
  /** The name that goes with each request under /page/, as the pages send it. */
  name = null;

  constructor(server) {
    this.server = server;
  }

  /** Gives `{status, headers, text, json}`. A body that is no string is sent as JSON. */
  async request(method, path, { body, headers } = {}) {
    const request = http.request(this.server.url, {
      method,
      path: this.#withName(path),
      agent: false,
      headers: this.#headers({ ...(body && { "Content-Type": "application/json" }), ...headers }),
    });
    request.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
    const [response] = await patiently(once(request, "response"), () => `${path} had no answer.`);
    for (const cookie of response.headers["set-cookie"] ?? []) {
      const [, key, value] = cookie.match(/^([^=]*)=([^;]*)/);
      this.cookies.set(key, value);
    }
    const text = await textOf(response);
    this.#assertHasNoPath(text + response.rawHeaders);
    const isJson = text !== "" && response.headers["content-type"]?.startsWith("application/json");
    const json = isJson ? JSON.parse(text) : undefined;
    return { status: response.statusCode, headers: response.headers, text, json };
  }

  get(path, headers) {
    return this.request("GET", path, { headers });
  }

  post(path, body = {}, headers = {}) {
    return this.request("POST", path, { body, headers: { Origin: this.server.url, ...headers } });
  }

  /** The JSON of a request that has to succeed. With a body, it is a POST. */
  async json(path, body) {
    const { status, text, json } = await (body ? this.post(path, body) : this.get(path));
    assert.equal(status, 200, `${path}: ${status} ${text}`);
    return json;
  }

  /** Opens a WebSocket, which lasts no longer than the server's test. */
  async connect(path, headers) {
    const url = this.server.url.replace("http", "ws") + this.#withName(path);
    const socket = await Socket.open(url, { headers: this.#headers(headers) }).catch((refusal) => {
      this.#assertHasNoPath(refusal.text ?? "");
      throw refusal;
    });
    atEnd(this.server.test, () => {
      socket.raw.terminate();
      this.#assertHasNoPath(socket.received + socket.closure?.reason);
    });
    return socket;
  }

  /** Starts a run, and gives its id. `setup` is the rest of the request, such as `set`. */
  async startRun(game, setup = {}) {
    return (await this.json("/page/runs", { game, ...setup })).run;
  }

  #assertHasNoPath(text) {
    for (const folder of [this.server.scratch.path, buildFolder]) {
      const at = text.indexOf(folder);
      assert(at < 0, `The server sent a path: ${text.slice(Math.max(0, at - 200), at + 200)}`);
    }
  }

  #withName(path) {
    if (this.name === null || !path.startsWith("/page/")) {
      return path;
    }
    return `${path}${path.includes("?") ? "&" : "?"}name=${encodeURIComponent(this.name)}`;
  }

  #headers(more) {
    const cookies = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return { ...(cookies && { Cookie: cookies }), ...more };
  }
}

/** A client that has claimed `name`. */
export async function newPlayer(server, name) {
  const client = new Client(server);
  client.name = (await client.json("/page/player", { name })).name;
  return client;
}
