// How the server starts, and the files that it serves.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { Client } from "../support/client.js";
import { Scratch, sourceFolder } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { assertRefused } from "./playing.js";

const pagesFolder = path.join(sourceFolder, "host/web/pages");
const source = (name) => fs.readFileSync(path.join(pagesFolder, name), "utf8");

test("it needs no set-up, and its first line is its URL", async (t) => {
  const server = await startServer(t);
  assert.match(server.firstLine, /^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
  assert.deepEqual(await new Client(server).json("/api/scores/gridworld"), []);
  await server.stop();
  assert.doesNotMatch(server.log, /--code/);
});

test("beyond loopback it warns, unless it has a code", async (t) => {
  const open = await startServer(t, { address: "0.0.0.0" });
  await open.stop();
  assert.match(open.log, /--code/);

  const guarded = await startServer(t, { address: "0.0.0.0", flags: ["--code", "plum"] });
  await guarded.stop();
  assert.doesNotMatch(guarded.log, /--code|plum/);
});

test("a port that is taken is named", async (t) => {
  const { port } = await startServer(t);
  const second = await new Scratch(t).gamehost(["serve", "--listen", `127.0.0.1:${port}`]);
  assert.deepEqual([second.status, second.out], [1, ""]);
  assert.match(second.err, new RegExp(`${port}.*in use`));
});

test("it does not start without a sandbox, or with a flag that it cannot use", async (t) => {
  const scratch = new Scratch(t);
  const anyPort = ["--listen", "127.0.0.1:0"];
  for (const [flags, words] of [
    [[...anyPort, "--no-sandbox"], /sandbox/],
    [[...anyPort, "--origin", "games.example.org"], /--origin/],
    [["--listen", "127.0.0.1:65536"], /--listen/],
    [["--listen", "127.0.0.1:port"], /--listen/],
  ]) {
    const { status, out, err } = await scratch.gamehost(["serve", ...flags]);
    assert.deepEqual([status, out], [2, ""], err);
    assert.match(err, words);
  }
});

test("every link gets the page, and one that leads nowhere gets it with 404", async (t) => {
  const client = new Client(await startServer(t));
  const links = ["/", "/games/2048", "/scores", "/scores/2048", "/watch", "/player", "/replays/1"];
  for (const link of [...links, `/runs/${"0".repeat(32)}?invite=1`, "/nowhere"]) {
    const { status, headers, text } = await client.get(link);
    assert.equal(status, link === "/nowhere" ? 404 : 200, link);
    assert.match(headers["content-type"], /^text\/html; charset=utf-8$/);
    assert.equal(text, source("index.html"));
  }
  assertRefused(await client.get("/api/nothing"), 404);
  assertRefused(await client.get("/page/nothing"), 404);
});

test("each script and style is served as it was written, with its type", async (t) => {
  const client = new Client(await startServer(t));
  const types = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const names = fs.readdirSync(pagesFolder, { recursive: true });
  assert(names.includes("main.js"));
  for (const name of names.filter((each) => path.extname(each) in types)) {
    const { headers, text } = await client.get(`/assets/${name}`);
    assert.equal(text, source(name), name);
    assert.equal(headers["content-type"].split(";")[0], types[path.extname(name)]);
  }
});

test("HEAD gets the head alone", async (t) => {
  const { status, headers, text } = await new Client(await startServer(t)).request("HEAD", "/");
  assert.deepEqual([status, text], [200, ""]);
  assert.equal(Number(headers["content-length"]), Buffer.byteLength(source("index.html")));
});
