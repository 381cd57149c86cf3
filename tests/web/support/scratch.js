// A folder for one test, and the command line and sqlite3 on the data folder inside it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { atEnd } from "./lifetime.js";

export const sourceFolder = fileURLToPath(new URL("../../..", import.meta.url));
export const buildFolder = path.resolve(
  sourceFolder,
  process.env.GAMEHOST_BUILD_DIR ?? "build/release",
);

/** Runs a program to its end, and gives `{status, out, err}`. */
export async function run([program, ...words], { input = "", ...options } = {}) {
  const child = spawn(program, words, options);
  // A program may end without reading all of its input.
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, out, err };
}

/** The standard output of a program that has to succeed. */
export async function outputOf(words, options) {
  const { status, out, err } = await run(words, options);
  assert.equal(status, 0, `${words.join(" ")} failed:\n${out}${err}`);
  return out;
}

/** The bytes of a library that tests/fixtures builds, such as "lamps", "pile" or "ticker". */
export function fixture(name) {
  return fs.readFileSync(path.join(buildFolder, "tests/fixtures", `${name}.so`));
}

export class Scratch {
  /** The folder is removed when the test `t` ends. `program` may be an installed gamehost. */
  constructor(t, program = path.join(buildFolder, "bin/gamehost")) {
    this.program = program;
    this.path = fs.mkdtempSync(path.join(os.tmpdir(), "gamehost-"));
    this.data = path.join(this.path, "data");
    this.database = path.join(this.data, "scores.db");
    this.plugins = path.join(this.data, "plugins");
    this.environment = {
      ...process.env,
      GAMEHOST_DATA_DIR: this.data,
      GAMEHOST_PLUGIN_PATH: "",
      LOGNAME: "tester",
      XDG_CONFIG_HOME: path.join(this.path, "settings"),
    };
    atEnd(t, () => fs.rmSync(this.path, { recursive: true, force: true, maxRetries: 5 }));
  }

  /** Runs the command line, and gives `{status, out, err}`. */
  gamehost(words, input) {
    return run([this.program, ...words], { input, cwd: this.path, env: this.environment });
  }

  /** The standard output of a command that has to succeed. */
  output(words, input) {
    return outputOf([this.program, ...words], { input, cwd: this.path, env: this.environment });
  }

  /** What a command prints with --json. */
  async json(words) {
    return JSON.parse(await this.output([...words, "--json"]));
  }

  /** The rows that sqlite3 finds, each as an object. */
  async sql(query) {
    const sqlite3 = ["sqlite3", "-json", "-cmd", ".timeout 60000", this.database];
    return JSON.parse((await outputOf([...sqlite3, query])) || "[]");
  }

  /** Puts a library into the plugin folder, whole at once, and gives its path. */
  dropIn(name, bytes = fixture(name)) {
    const draft = path.join(this.path, `${name}.draft`);
    const file = path.join(this.plugins, `${name}.so`);
    fs.mkdirSync(this.plugins, { recursive: true });
    fs.writeFileSync(draft, bytes);
    fs.renameSync(draft, file);
    return file;
  }

  /** Drops in the game of tests/fixtures/mischief.h, which obeys `order` as it loads. */
  dropInMischief({ order = "", id = "mischief" } = {}) {
    const bytes = fixture("mischief");
    bytes.write(`${order}\0`, bytes.indexOf("@order at load@"));
    bytes.write(`${id}\0`, bytes.indexOf("@id at load@"));
    return this.dropIn(id, bytes);
  }
}
