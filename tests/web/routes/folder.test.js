// The server shares its data folder with the command line, while both run.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { newPlayer } from "../support/client.js";
import { fixture, Scratch } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import {
  asLines,
  assertRefused,
  attend,
  many,
  play,
  turnedAway,
  wayToGold,
  winGridWorld,
} from "./playing.js";

test("a game that is dropped in is listed and played with no restart", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  const isListed = async () => (await ada.json("/api/games")).some(({ id }) => id === "lamps");
  assert(!(await isListed()));

  const library = server.scratch.dropIn("lamps");
  assert(await isListed());
  const place = await play(ada, "lamps");
  fs.rmSync(library);
  assert(!(await isListed()));
  assert.equal((await place.finish("light 1")).score_id, 1);
  assertRefused(await ada.post("/page/runs", { game: "lamps" }), 404);
});

test("--data-dir and --plugin-dir hold, though they are relative", async (t) => {
  const scratch = new Scratch(t);
  fs.mkdirSync(path.join(scratch.path, "games"));
  fs.writeFileSync(path.join(scratch.path, "games/lamps.so"), fixture("lamps"));
  const flags = ["--data-dir", "club", "--plugin-dir", "games"];
  const ada = await newPlayer(await startServer(t, { scratch, flags }), "Ada");
  await (await play(ada, "lamps")).finish("light 1");
  assert.equal((await scratch.json(["verify", ...flags]))[0].verdict, "verified");
});

test("a game on the server is in its sandbox", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const place = await play(await newPlayer(server, "Ada"), "mischief");
  assert.equal((await place.move("read data/scores.db")).text[0], "read: refused");
  assert.equal((await place.move(`connect ${server.port}`)).text[0], "connect: refused");
});

test("scores from both at once are each stored once, in scores.txt too", async (t) => {
  const server = await startServer(t);
  const { scratch } = server;
  await Promise.all([
    many(4, async (index) => winGridWorld(await newPlayer(server, `Page${index}`))),
    many(4, (index) =>
      scratch.output(["play", "gridworld", "--name", `Shell${index}`], asLines(wayToGold)),
    ),
  ]);
  const names = ["Page", "Shell"].flatMap((kind) => [0, 1, 2, 3].map((index) => kind + index));
  const verified = (await scratch.json(["verify"])).filter((row) => row.verdict === "verified");
  assert.deepEqual(verified.map(({ player }) => player).sort(), names);
  const text = fs.readFileSync(path.join(scratch.data, "scores/gridworld/scores.txt"), "utf8");
  assert.deepEqual(text.trimEnd().split("\n").sort(), names.map((name) => `${name}\t11`));
});

test("the server's saves and the command line's are apart", async (t) => {
  const server = await startServer(t);
  const { scratch } = server;
  scratch.dropInMischief();
  const ada = await newPlayer(server, "Ada");
  const place = await play(ada, "gridworld");
  await place.move("N");
  await server.restart();

  assert.deepEqual(await scratch.json(["saves"]), []);
  for (const command of ["resume", `resume --run ${place.run}`, `saves remove ${place.run}`]) {
    assert.notEqual((await scratch.gamehost(command.split(" "))).status, 0, command);
  }
  assert.equal((await attend(ada, place.run)).latest.frame.score.value, 1);

  // A fault leaves the command line's run unfinished.
  await scratch.gamehost(["play", "mischief", "--name", "Ada"], "step\ncrash\n");
  const [{ run }] = await scratch.json(["saves"]);
  assert.deepEqual((await ada.json("/page/player")).runs.map((each) => each.run), [place.run]);
  assert.equal((await turnedAway(ada, run)).reason, "over");
});
