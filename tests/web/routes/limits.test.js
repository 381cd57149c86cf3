// Each limit of docs/limits.md that counts something: just within it, and just past it.
import assert from "node:assert/strict";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { eventually } from "../support/lifetime.js";
import { startServer } from "../support/server.js";
import { assertRefused, attend, many, play, playAsBot, refusalOf, turnedAway } from "./playing.js";
import { connectRaw } from "./raw.js";

const KiB = 1024;

async function startWithMischief(t) {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  return { server, ada: await newPlayer(server, "Ada") };
}

test("a request's head has 8 KiB, and its body 1 MiB", async (t) => {
  const client = new Client(await startServer(t));
  assert.equal((await client.get("/", { Padding: "x".repeat(7 * KiB) })).status, 200);
  assertRefused(await client.get("/", { Padding: "x".repeat(9 * KiB) }), 431, /8 KiB/);

  const claim = (size, headers) =>
    client.post("/page/player", '{"name": "Ada"}'.padEnd(size), headers);
  assert.equal((await claim(1024 * KiB)).status, 200);
  assertRefused(await claim(1024 * KiB + 1), 413, /1 MiB/);
  assertRefused(await claim(1024 * KiB + 1, { "Transfer-Encoding": "chunked" }), 413, /1 MiB/);
});

test("a command has 128 KiB, and a message 256 KiB", async (t) => {
  const { ada } = await startWithMischief(t);
  const longest = "x".repeat(128 * KiB);
  const bot = await ada.connect("/api/play/mischief?name=Bot");
  const { score, errors } = (await playAsBot(bot, [longest, `${longest}x`])).at(-1);
  assert.equal(score.value, 1);
  assert.match(errors[0], /128 KiB/);

  const place = await play(ada, "mischief");
  await place.move(longest);
  place.send(`${longest}x`);
  assert.match((await place.socket.next("notice")).message, /128 KiB/);
  place.send(longest.repeat(2));
  assert.equal((await place.socket.closed()).code, 1009);
  assert.equal((await attend(ada, place.run)).latest.frame.score.value, 1);
});

test("messages beyond 200 a second are slowed, and none is lost", async (t) => {
  const { ada } = await startWithMischief(t);
  const bot = await ada.connect("/api/play/mischief?name=Bot");
  const began = performance.now();
  await many(401, () => bot.send("step"));
  for (let count = 0; count <= 401; count += 1) {
    assert.equal((await bot.next()).score.value, count);
  }
  // The first 200 may come at once. A busy machine can only add to this time.
  assert(performance.now() - began >= 1000);
});

test("so are requests beyond 200 a second on one connection", async (t) => {
  const { socket, answer } = await connectRaw(await startServer(t));
  const head = "HEAD / HTTP/1.1\r\nHost: localhost\r\n";
  const began = performance.now();
  socket.write(`${`${head}\r\n`.repeat(400)}${head}Connection: close\r\n\r\n`);
  assert.equal((await answer()).match(/200 OK/g).length, 401);
  assert(performance.now() - began >= 1000);
});

test("past 2,000 connections a client is told so, and is served once one closes", async (t) => {
  const server = await startServer(t);
  const open = [];
  while (open.length < 1999) {
    open.push(await connectRaw(server));
  }
  const client = new Client(server);
  const last = await client.connect("/api/play/gridworld?name=Bot");
  assertRefused(await client.get("/api/games"), 503, /2,?000 connections/);
  assert.equal((await playAsBot(last, ["N"]))[1].score.value, 1);

  open[0].socket.destroy();
  await eventually(async () => (await client.get("/")).status === 200);
});

test("a name plays 32 runs at once, and the server 400", async (t) => {
  const { server, ada } = await startWithMischief(t);
  const bot = (name) => new Client(server).connect(`/api/play/mischief?name=${name}`);
  const bots = await many(32, () => bot("Busy"));
  assertRefused(await refusalOf(bot("Busy")), 429, /32/);

  // This run is over, and its page stays open.
  await (await play(ada, "mischief")).finish("end");
  while (bots.length < 400) {
    bots.push(...(await many(16, (index) => bot(`Bot${index}`))));
  }
  assertRefused(await refusalOf(bot("Late")), 503, /400/);
  assertRefused(await ada.post("/page/runs", { game: "mischief" }), 503, /400/);
  assert.equal((await playAsBot(bots[0], ["step", "end"]))[2].score.value, 1);
  await eventually(async () => (await ada.post("/page/runs", { game: "mischief" })).status === 200);
  await server.kill();
});

test("a name has 100 unfinished runs, and may remove one to start another", async (t) => {
  const { server, ada } = await startWithMischief(t);
  const runs = [];
  while (runs.length < 100) {
    runs.push(...(await many(25, () => ada.startRun("mischief"))));
    await server.restart();
  }
  assertRefused(await ada.post("/page/runs", { game: "mischief" }), 429, /100/);
  await ada.json(`/page/runs/${runs[0]}/remove`, {});
  await ada.startRun("mischief");
});

test("a browser has 1,000 names, and the server 100,000", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  await server.scratch.sql(`INSERT INTO claims
                            SELECT value, value, iif(value <= 1000, token_hash, ''), ''
                            FROM claims, generate_series(2, 99999)`);
  assertRefused(await ada.post("/page/player", { name: "Bo" }), 429, /1,?000 names/);
  const bo = await newPlayer(server, "Bo");
  assertRefused(await bo.post("/page/player", { name: "Cy" }), 503, /100,?000 names/);
  await bo.json("/page/player", { name: "Bo" });
});

test("a run has 100 watchers, and they never keep its player out", async (t) => {
  const { server, ada } = await startWithMischief(t);
  const { run } = await play(ada, "mischief");
  const watchers = await many(100, () => attend(new Client(server), run));
  assert.match((await turnedAway(new Client(server), run)).message, /100/);

  await (await attend(ada, run)).move("step");
  for (const watcher of watchers) {
    assert.equal((await watcher.settled()).frame.score.value, 1);
  }
});

test("one frame may be larger than all that may wait for a slow client", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const ada = await newPlayer(server, "Ada");
  const place = await play(ada, "mischief");
  assert.equal((await place.finish("in render long-text", "end")).score_id, 1);
  assert(place.socket.received.at(-2).length > 4 << 20);
});
