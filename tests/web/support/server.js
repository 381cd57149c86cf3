// A real `gamehost serve`, on a port of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";

import { atEnd, patiently } from "./lifetime.js";
import { Scratch } from "./scratch.js";

class Server {
  /** All that it has written on standard error, across restarts. */
  log = "";
  /** Such as http://127.0.0.1:40123, with no slash at the end. */
  url = "";
  port = 0;
  #options;
  #child = null;
  #ended = null;

  constructor(t, scratch, options) {
    /** The test, at whose end its clients are closed. */
    this.test = t;
    this.scratch = scratch;
    this.#options = options;
    atEnd(t, async () => {
      if (this.#child !== null) {
        await this.stop();
      }
      assert.doesNotMatch(this.log, /Sanitizer|runtime error:/);
    });
  }

  get pid() {
    return this.#child.pid;
  }

  /** Starts it. After `stop` or `kill`, it comes back on the same port. */
  async start() {
    const { flags = [], environment = {}, address = "127.0.0.1", through = [] } = this.#options;
    const [program, ...words] = [
      ...through,
      ...[this.scratch.program, "serve", "--listen", `${address}:${this.port}`],
      ...flags,
    ];
    this.#child = spawn(program, words, {
      cwd: this.scratch.path,
      env: { ...this.scratch.environment, ...environment },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#ended = once(this.#child, "close");
    this.#child.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));

    const printed = once(readline.createInterface(this.#child.stdout), "line");
    [this.firstLine] = await patiently(
      Promise.race([printed, this.#ended.then(() => [null])]),
      () => `The server printed no URL.\n${this.log}`,
    );
    assert.notEqual(this.firstLine, null, `The server did not start.\n${this.log}`);
    this.port = Number(new URL(this.firstLine).port);
    this.url = `http://127.0.0.1:${this.port}`;
  }

  /** Sends SIGTERM, and fails unless the server then ends well. */
  async stop() {
    const [status, signal] = await this.#end("SIGTERM");
    assert.equal(status, 0, `The server ended with ${signal ?? status}.\n${this.log}`);
  }

  /** Does `kill -9`, and fails if the server had died before. */
  async kill() {
    const [status, signal] = await this.#end("SIGKILL");
    assert.equal(signal, "SIGKILL", `The server ended with ${signal ?? status}.\n${this.log}`);
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async #end(signal) {
    const child = this.#child;
    this.#child = null;
    child.kill(signal);
    try {
      return await patiently(this.#ended, () => `The server outlived ${signal}.\n${this.log}`);
    } finally {
      child.kill("SIGKILL");
    }
  }
}

/**
 * Starts a server that lasts until the test `t` ends. The test fails if the server dies, or if a
 * sanitizer reports.
 *
 * @param {object} [options]
 * @param {Scratch} [options.scratch] Its folder, if that has been prepared.
 * @param {string[]} [options.flags] More flags for `serve`.
 * @param {Record<string, string>} [options.environment] More variables.
 * @param {string} [options.address] What it listens on.
 * @param {string[]} [options.through] A command that replaces itself with it, such as `prlimit`.
 */
export async function startServer(t, { scratch = new Scratch(t), ...options } = {}) {
  const server = new Server(t, scratch, options);
  await server.start();
  return server;
}
