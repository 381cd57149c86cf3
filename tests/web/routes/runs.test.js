// A page's run of one seat: moves, undo, hints, the clock, and its end.
import assert from "node:assert/strict";
import test from "node:test";

import { dropInLighthouse } from "../play/runs.js";
import { Client, newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { assertRefused, attend, play, turnedAway, wayToGold } from "./playing.js";

async function startWithAda(t) {
  const server = await startServer(t);
  return { server, ada: await newPlayer(server, "Ada") };
}

test("the server computes the score, whatever a page claims", async (t) => {
  const { server, ada } = await startWithAda(t);
  const place = await play(ada, "gridworld", { score: 1, seed: 1, player: "Bo" });
  place.socket.send({ type: "command", command: wayToGold[0], score: { value: 1 } });
  await place.settled();
  const { score_id: id, lines } = await place.finish(...wayToGold.slice(1));
  assert.match(lines.join(" "), /11 for Ada/);
  assert.deepEqual(await server.scratch.sql("SELECT id, player, score, assisted FROM scores"), [
    { id, player: "Ada", score: 11, assisted: 0 },
  ]);
});

test("undo and redo move through the run, and mark it assisted", async (t) => {
  const { ada } = await startWithAda(t);
  const place = await play(ada, "gridworld");
  assert.equal(place.latest.can_undo, false);
  const first = await place.move("N");
  const second = await place.move("W");

  place.socket.send({ type: "undo" });
  const undone = await place.settled();
  assert.deepEqual([undone.frame.boards, undone.can_redo], [first.boards, true]);
  place.socket.send({ type: "redo" });
  const { frame } = await place.settled();
  assert.deepEqual([frame.boards, frame.score.assisted], [second.boards, true]);
});

test("a game that forbids undo gets none, though its page asks", async (t) => {
  const { ada } = await startWithAda(t);
  const place = await play(ada, "mines", { set: { width: 16, height: 16, mines: 60 } });
  const click = place.latest.frame.boards[0].click.command;
  const opened = await place.move(click.replace(/\{(x|y|row)\}/g, "1").replace("{column}", "a"));
  assert.deepEqual([opened.errors, place.latest.allows_undo], [[], false]);

  place.socket.send({ type: "undo" });
  assert.deepEqual((await place.move("nonsense")).boards, opened.boards);
  assert(place.heard("frame").every(({ cause }) => cause !== "rewind"));
});

test("a hint names a command", async (t) => {
  const { server, ada } = await startWithAda(t);
  server.scratch.dropIn("pile");
  const place = await play(ada, "pile", { against: "computer", set: { quirk: 1 } });
  place.socket.send({ type: "hint" });
  const { command, message } = await place.socket.next("hint");
  assert.equal(command, "3");
  assert.match(message, /More is more/);
});

test("a real-time game runs on the server's clock while its player is there", async (t) => {
  const { server, ada } = await startWithAda(t);
  server.scratch.dropIn("ticker");
  const place = await play(ada, "ticker");
  assert.deepEqual([place.latest.is_paused, place.latest.frame.score.value], [true, 0]);
  const watcher = await attend(new Client(server), place.run);

  place.socket.send({ type: "unpause" });
  await watcher.socket.next(({ frame }) => frame?.score.value >= 3);
  place.socket.raw.terminate();
  await watcher.socket.next(({ type, is_paused }) => type === "paused" && is_paused);
  const ticks = watcher.heard("frame").at(-1).frame.score.value;

  const back = await attend(ada, place.run);
  assert.deepEqual([back.latest.is_paused, back.latest.frame.score.value], [true, ticks]);
  const { score } = await back.move("stop");
  assert.deepEqual([score.value, score.assisted], [ticks, false]);
});

test("a dropped connection comes back to the same move, with the text so far", async (t) => {
  const { server, ada } = await startWithAda(t);
  server.scratch.dropInMischief();
  const place = await play(ada, "mischief");
  const frame = await place.move("step", "step");
  place.socket.raw.terminate();

  const back = await attend(ada, place.run);
  assert.deepEqual(back.latest.frame, frame);
  assert.deepEqual(back.about.earlier_text, ["Count: 0", "Count: 1"]);
});

test("a story comes back with its commands, after an undo or a restart", async (t) => {
  const { server, ada } = await startWithAda(t);
  dropInLighthouse(server);
  const place = await play(ada, "lighthouse");
  const opening = place.latest.frame.text;
  const shed = await place.move("east");
  const beach = await place.move("west");
  const story = [...opening, { command: "east" }, ...shed.text];
  assert.deepEqual((await attend(ada, place.run)).about.earlier_text, story);

  await server.restart();
  story.push({ command: "west" });
  const back = await attend(ada, place.run);
  assert.deepEqual([back.about.earlier_text, back.latest.frame.text], [story, beach.text]);

  back.socket.send({ type: "undo" });
  await back.settled();
  assert.deepEqual((await attend(ada, place.run)).about.earlier_text, [...story, ...beach.text]);
});

test("after a fault, connecting again carries on from the move before", async (t) => {
  const { server, ada } = await startWithAda(t);
  server.scratch.dropInMischief();
  const place = await play(ada, "mischief");
  await place.move("step");
  place.send("crash");
  await place.socket.closed();
  assert.equal((await (await attend(ada, place.run)).move("step")).score.value, 2);
});

test("leaving stores the score, and again starts a run with the same options", async (t) => {
  const { server, ada } = await startWithAda(t);
  const place = await play(ada, "wtk", { set: { player_health: 7 } });
  const watcher = await attend(new Client(server), place.run);
  place.socket.send({ type: "leave" });
  const { variant, can_repeat } = await place.socket.next("end");
  assert(can_repeat);
  assert.match(variant, /7/);

  place.socket.send({ type: "again" });
  const { run } = await place.socket.next("next");
  assert.equal((await watcher.socket.next("next")).run, run);
  assert.equal((await attend(ada, run)).latest.frame.score.variant, variant);
});

test("the link of a finished run leads to its score", async (t) => {
  const { server, ada } = await startWithAda(t);
  const place = await play(ada, "gridworld");
  const { score_id: id } = await place.finish(...wayToGold);
  assert.deepEqual((await ada.json("/page/player")).runs, []);
  await server.restart();
  const { reason, score_id } = await turnedAway(new Client(server), place.run);
  assert.deepEqual([reason, score_id], ["over", id]);
});

test("only its player can remove a run, which then has no score and no link", async (t) => {
  const { server, ada } = await startWithAda(t);
  const place = await play(ada, "2048");
  await place.move("left", "up");
  const remove = `/page/runs/${place.run}/remove`;
  assertRefused(await (await newPlayer(server, "Eve")).post(remove), 404);
  assert.equal((await ada.json("/page/player")).runs[0].run, place.run);

  await ada.json(remove, {});
  await place.socket.closed();
  assert.deepEqual((await ada.json("/page/player")).runs, []);
  assert.deepEqual(await ada.json("/api/scores/2048"), []);
  assert.equal((await turnedAway(ada, place.run)).score_id, undefined);
});
