// The three routes that are a contract, against what the command line prints.
import assert from "node:assert/strict";
import { once } from "node:events";
import test from "node:test";

import { Client } from "../support/client.js";
import { eventually } from "../support/lifetime.js";
import { Scratch } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import {
  asLines,
  assertRefused,
  many,
  parseLines,
  playAsBot,
  refusalOf,
  wayToGold,
} from "./playing.js";
import { connectRaw, handshake } from "./raw.js";

/** The frames of `--ui json`, in a data folder of their own. */
async function printedFrames(t, words, commands) {
  const play = ["play", ...words, "--ui", "json", "--name", "Bot"];
  return parseLines(await new Scratch(t).output(play, asLines(commands)));
}

test("/api/games is list --json without the libraries", async (t) => {
  const server = await startServer(t);
  const listed = await server.scratch.json(["list"]);
  assert(listed.some(({ id }) => id === "gridworld"));
  listed.forEach((game) => delete game.library);
  assert.deepEqual(await new Client(server).json("/api/games"), listed);
});

test("/api/scores is scores --json", async (t) => {
  const server = await startServer(t);
  const { scratch } = server;
  await scratch.output(["play", "gridworld", "--name", "Zoë"], asLines(wayToGold));
  await scratch.sql(`INSERT INTO scores (game, variant, player, score)
                     SELECT 'gridworld', iif(value % 5, '', 'odd'), 'P' || value, value
                     FROM generate_series(5, 30)`);
  const printed = await scratch.json(["scores", "gridworld"]);
  assert(printed.some(({ player }) => player === "Zoë"));

  const client = new Client(server);
  assert.deepEqual(await client.json("/api/scores/gridworld"), printed);
  assertRefused(await client.get("/api/scores/gridwold"), 404, /gridwold/);
});

test("a bot gets the frames of --ui json", async (t) => {
  const server = await startServer(t);
  server.scratch.dropIn("pile");
  const client = new Client(server);
  const cases = [
    ["gridworld", "", [], ["S", "", " n ", "é", ...wayToGold.slice(1)]],
    ["2048", "&contest=week1", ["--contest", "week1"], ["left", "up", "nonsense", "down", "quit"]],
    ["sokoban", "&set=level%3D2", ["--set", "level=2"], ["d", "RR", "quit"]],
    ["pile", "&contest=cup&set=stones=8", ["--contest", "cup", "--set", "stones=8"], ["1", "2"]],
  ];
  for (const [game, query, flags, commands] of cases) {
    await t.test(game, async (subtest) => {
      const socket = await client.connect(`/api/play/${game}?name=Bot${query}`);
      const frames = await playAsBot(socket, commands);
      const words = [game, ...flags, "--plugin-dir", server.scratch.plugins];
      assert.deepEqual(frames, await printedFrames(subtest, words, commands));
      assert.equal((await socket.closed()).code, 1000);
      assert.equal(socket.received.length, frames.length);
    });
  }
});

test("a bot's score is stored by the time that its socket closes, and verifies", async (t) => {
  const server = await startServer(t);
  const socket = await new Client(server).connect("/api/play/gridworld?name=Bot");
  wayToGold.forEach((command) => socket.send(command));
  await socket.closed();
  const [{ player, score, verdict }, ...others] = await server.scratch.json(["verify"]);
  assert.deepEqual([player, score, verdict, others], ["Bot", 11, "verified", []]);
});

test("a real-time game gets a tick for each message of a bot, and is assisted", async (t) => {
  const client = new Client(await startServer(t));
  const socket = await client.connect("/api/play/snake?name=Bot");
  const frames = await playAsBot(socket, ["", "", ""]);
  const heads = frames.map(({ boards }) => boards[0].roles.flat().indexOf("player"));
  assert.deepEqual(heads.map((head) => head - heads[0]), [0, 1, 2, 3]);
  assert(frames.at(-1).score.assisted);
});

test("closing the socket leaves the game", async (t) => {
  const client = new Client(await startServer(t));
  const socket = await client.connect("/api/play/2048?name=Bot");
  const frames = await playAsBot(socket, ["left", "up", "right", "down"]);
  await socket.close();
  const row = await eventually(async () => (await client.json("/api/scores/2048"))[0]);
  assert.deepEqual([row.player, row.outcome, row.score], ["Bot", "quit", frames[4].score.value]);
});

test("commands that were sent before the closing are all played", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const client = new Client(server);
  const socket = await client.connect("/api/play/mischief?name=Bot");
  await many(100, () => socket.send("step"));
  await socket.close();
  const row = await eventually(async () => (await client.json("/api/scores/mischief"))[0]);
  assert.equal(row.score, 100);
});

test("a bot has left once it says so, though its connection stays open", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const { socket } = await connectRaw(server);
  socket.allowHalfOpen = true;
  socket.write(handshake(server, "/api/play/mischief?name=Bot"));
  await once(socket, "data");
  const closeFrame = Buffer.from([0x88, 0x80, 0, 0, 0, 0]);
  socket.write(closeFrame);
  await eventually(async () => (await new Client(server).json("/api/scores/mischief")).length);
});

test("a bot is told what is wrong with its request", async (t) => {
  const client = new Client(await startServer(t));
  for (const [request, status, words] of [
    ["gridwold?name=Bot", 404, /gridwold/],
    ["gridworld", 400, /name/],
    ["gridworld?name=a%09b", 400, /tab/],
    ["mines?name=Bot&set=width=3", 400, /width/],
    ["mines?name=Bot&set=depth=3", 400, /depth/],
    ["mines?name=Bot&set=width", 400, /width/],
    ["mines?name=Bot&contest=No%20Good", 400, /contest/],
  ]) {
    assertRefused(await refusalOf(client.connect(`/api/play/${request}`)), status, words);
  }
});

test("a game's fault closes a bot's socket with its cause, and with no frame", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const socket = await new Client(server).connect("/api/play/mischief?name=Bot");
  socket.send("fail Out of cheese");
  const { code, reason } = await socket.closed();
  assert.deepEqual([code, socket.received.length], [1011, 1]);
  assert.match(reason, /Out of cheese/);
});
