// No request names a file, and no response has a path. Client looks for one in all that it gets,
// so these tests bring about the errors whose first wording has one.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { fixture, outputOf, Scratch } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { assertRefused, play, refusalOf, wayToGold, winGridWorld } from "./playing.js";

test("a request cannot name a library", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  // It is in the server's working folder, where the command line would take it by these names.
  const library = path.join(server.scratch.path, "pile.so");
  fs.writeFileSync(library, fixture("pile"));
  await server.scratch.output(["info", "./pile.so"]);

  for (const game of [library, "./pile.so", "pile.so", "../../pile", "gridworld\0"]) {
    const inPath = encodeURIComponent(game);
    assertRefused(await ada.post("/page/runs", { game }), 404);
    assertRefused(await ada.post("/page/levels", { game }), 404);
    assertRefused(await refusalOf(ada.connect(`/api/play/${inPath}?name=Bot`)), 404);
    for (const route of ["/api/scores", "/page/scores", "/page/pictures"]) {
      assertRefused(await ada.get(`${route}/${inPath}`), 404);
    }
  }
});

test("a request cannot name a level pack, a recording or a save", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  fs.writeFileSync(path.join(server.scratch.path, "pack.xsb"), "#####\n#@$.#\n#####\n");
  await server.scratch.output(["play", "sokoban", "--set", "pack=pack.xsb", "--record", "run"]);

  const asBot = ada.connect("/api/play/sokoban?name=Bot&set=pack=pack.xsb");
  assertRefused(await refusalOf(asBot), 400, /pack/);
  for (const route of ["/page/runs", "/page/levels"]) {
    assertRefused(await ada.post(route, { game: "sokoban", set: { pack: "pack.xsb" } }), 400);
  }
  assertRefused(await ada.get("/page/replays/run"), 404);
  assertRefused(await ada.post("/page/runs/..%2F..%2Frun/remove"), 404);
});

test("/assets/ reaches nothing outside the pages", async (t) => {
  const server = await startServer(t);
  const client = new Client(server);
  const secret = path.join(server.scratch.path, "secret.js");
  fs.writeFileSync(secret, "the answers");
  const climb = "../".repeat(12) + secret.slice(1);
  for (const name of [climb, encodeURIComponent(climb), secret, "../main.js", "main.js%00", ""]) {
    const { status, text } = await client.get(`/assets/${name}`);
    assert.equal(status, 404, name);
    assert.doesNotMatch(text, /the answers/);
  }
});

test("a broken library is not listed, and asking for it shows no path", async (t) => {
  const scratch = new Scratch(t);
  scratch.dropIn("needy");
  scratch.dropIn("not_a_game");
  scratch.dropIn("torn", fixture("pile").subarray(0, 3000));
  scratch.dropInMischief({ id: "crashing", order: "crash" });
  const ada = await newPlayer(await startServer(t, { scratch }), "Ada");

  const ids = (await ada.json("/page/games")).games.map(({ id }) => id);
  assert(ids.includes("gridworld"));
  for (const game of ["needy", "not_a_game", "torn", "crashing"]) {
    assert(!ids.includes(game));
    assertRefused(await ada.post("/page/runs", { game }), 404);
    assertRefused(await refusalOf(ada.connect(`/api/play/${game}?name=Bot`)), 404);
  }
});

test("a fault is told with its cause, and without the path of its log", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const ada = await newPlayer(server, "Ada");
  for (const [order, cause] of [["crash", /crashed/], ["throw", /Mischief|mischief/]]) {
    const place = await play(ada, "mischief");
    await place.move("print something for the log");
    place.send(order);
    const { reason, message } = await place.socket.next("closed");
    assert.equal(reason, "fault");
    assert.match(message, cause);

    const bot = await ada.connect("/api/play/mischief?name=Bot");
    bot.send(order);
    assert.match((await bot.closed()).reason, cause);
  }
});

test("a run whose game has gone says so, and goes on when the game is back", async (t) => {
  const server = await startServer(t);
  const library = server.scratch.dropInMischief();
  const ada = await newPlayer(server, "Ada");
  const place = await play(ada, "mischief");
  await place.move("step");
  fs.rmSync(library);
  await server.restart();

  const refused = await ada.connect(`/page/runs/${place.run}`);
  assert.match((await refused.next("closed")).message, /mischief/i);
  server.scratch.dropInMischief();
  const resumed = await ada.connect(`/page/runs/${place.run}`);
  assert.equal((await resumed.next("frame")).frame.score.value, 1);
});

test("with a full disk a run goes on, and its player is told what was not kept", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  const place = await play(ada, "gridworld");
  await place.move(wayToGold[0]);
  const limitFiles = (size) => outputOf(["prlimit", `--pid=${server.pid}`, `--fsize=${size}:`]);

  await limitFiles(0);
  assert.equal((await place.move(...wayToGold.slice(1))).score.outcome, "won");
  const last = await place.socket.next(({ type }) => type === "end" || type === "closed");
  assert(!last.score_id);
  assert.notEqual(place.heard("notice").length, 0);
  assertRefused(await ada.post("/page/player", { name: "Bo" }), 500);
  assertRefused(await ada.post("/page/runs", { game: "gridworld" }), 500);

  await limitFiles("unlimited");
  assert(await winGridWorld(ada));
});

test("when scores.txt cannot be written, the score is still stored", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  // A file in the place of the folder stops root too.
  fs.writeFileSync(path.join(server.scratch.data, "scores"), "");
  assert.equal(await winGridWorld(ada), 1);
});

test("a damaged database is an error whose path goes to the log alone", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  fs.writeFileSync(server.scratch.database, "This is no database.\n".repeat(500));
  for (const route of ["/api/scores/2048", "/page/scores/2048", "/page/replays/1"]) {
    assertRefused(await ada.get(route), 500);
  }
  assertRefused(await ada.post("/page/runs", { game: "2048" }), 500);
  await server.stop();
  assert(server.log.includes(server.scratch.database), server.log);
});
