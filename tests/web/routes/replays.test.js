// Leaderboards, replays and the pictures of games.
import assert from "node:assert/strict";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { asLines, assertRefused, play, wayToGold, winGridWorld } from "./playing.js";

test("a replay has the frames that the player was shown", async (t) => {
  const server = await startServer(t);
  const place = await play(await newPlayer(server, "Ada"), "2048");
  const commands = ["left", "up", "nonsense", "right", "quit"];
  const { score_id: id } = await place.finish(...commands);

  const { score, total, steps } = await new Client(server).json(`/page/replays/${id}`);
  assert.deepEqual([score.player, total], ["Ada", commands.length]);
  assert.deepEqual(steps.map(({ command }) => command), [null, ...commands]);
  assert.deepEqual(steps.map(({ frame }) => frame), place.heard("frame").map(({ frame }) => frame));
});

test("a long replay from the command line comes in parts", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  await server.scratch.output(["play", "mischief"], asLines([...Array(249).fill("step"), "end"]));
  const client = new Client(server);
  const counts = [];
  while (counts.length <= 250) {
    const { steps } = await client.json(`/page/replays/1?from=${counts.length}`);
    assert(steps.length > 0 && steps.length <= 200);
    counts.push(...steps.map(({ frame }) => frame.score.value));
  }
  assert.deepEqual(counts, [...Array(250).keys(), 249]);
  for (const from of ["-1", "two"]) {
    assertRefused(await client.get(`/page/replays/1?from=${from}`), 400);
  }
});

test("a score with no recording, or a damaged one, has no replay", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  await winGridWorld(ada);
  await server.scratch.sql(`INSERT INTO scores (game, player, score) VALUES ('gridworld', 'Bo', 20);
                            UPDATE runs SET recording = 'rubbish'`);
  assert.equal((await ada.json("/page/scores/gridworld"))[1].can_replay, false);
  for (const id of ["2", "3", "0", "-1", "9".repeat(30)]) {
    assertRefused(await ada.get(`/page/replays/${id}`), 404);
  }
  assertRefused(await ada.get("/page/replays/1"), 409);
});

test("a leaderboard and its standings are the command line's", async (t) => {
  const server = await startServer(t);
  const { scratch } = server;
  const ada = await newPlayer(server, "Ada");
  await winGridWorld(ada, { contest: "cup" });
  await winGridWorld(ada, { contest: "cup" });
  await scratch.output(["play", "gridworld", "--name", "Bo"], asLines(wayToGold));

  for (const [query, flags, count] of [
    ["", [], 3],
    ["contest=cup", ["--contest", "cup"], 2],
    ["contest=cup&standings=1", ["--contest", "cup", "--standings"], 1],
    ["top=1", ["--top", "1"], 2],
  ]) {
    const rows = await scratch.json(["scores", "gridworld", ...flags]);
    assert.equal(rows.length, count);
    const expected = rows.map((row) => ({ ...row, can_replay: true }));
    assert.deepEqual(await ada.json(`/page/scores/gridworld?${query}`), expected);
  }
});

test("a picture has a board even if the game asks questions first, and is no run", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  for (const game of ["2048", "asteroids"]) {
    assert.notEqual((await ada.json(`/page/pictures/${game}`)).boards.length, 0, game);
  }
  assert.deepEqual(await ada.json("/page/runs"), []);
  assert.deepEqual(await server.scratch.sql("SELECT * FROM scores"), []);
});
