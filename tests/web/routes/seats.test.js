// Who may move in a run: its seats, an invited friend, and never a watcher.
import assert from "node:assert/strict";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { assertRefused, attend, play, turnedAway, wayToGold } from "./playing.js";

/** Ada waits for a friend at a pile of ten stones, of which each takes one, two or three. */
async function startPile(t, against = "friend") {
  const server = await startServer(t);
  server.scratch.dropIn("pile");
  const [ada, bo] = [await newPlayer(server, "Ada"), await newPlayer(server, "Bo")];
  const first = await play(ada, "pile", { against });
  const takeSeat = (client, invite = first.about.invite) =>
    client.post(`/page/runs/${first.run}/seat`, { invite });
  return { server, ada, bo, first, takeSeat };
}

const stonesAre = (count) => (message) => message.frame?.score.value === count;

test("anyone can watch by a link, and nothing that a watcher sends counts", async (t) => {
  const server = await startServer(t);
  const place = await play(await newPlayer(server, "Ada"), "gridworld");
  await place.move("N");
  const eve = await newPlayer(server, "Eve");
  const [listed] = await eve.json("/page/runs");
  assert.deepEqual([listed.run, listed.players[0], listed.score], [place.run, "Ada", 1]);

  const watchers = [await attend(eve, place.run), await attend(new Client(server), place.run)];
  for (const watcher of watchers) {
    assert.deepEqual([watcher.about.seats, watcher.latest.frame], [[], place.latest.frame]);
    watcher.send("E");
    ["undo", "hint", "pause", "leave"].forEach((type) => watcher.socket.send({ type }));
    await watcher.roundTrip();
  }
  const end = await place.finish(...wayToGold.slice(1));
  const { value, outcome, assisted } = place.latest.frame.score;
  assert.deepEqual([value, outcome, assisted], [11, "won", false]);
  assert.equal((await watchers[0].socket.next("end")).score_id, end.score_id);
  assert.deepEqual(watchers[0].heard("frame").at(-1).frame, place.latest.frame);

  watchers[0].socket.send({ type: "again" });
  await watchers[0].roundTrip();
  assert.deepEqual(await eve.json("/page/runs"), []);
});

test("a watcher does not wake a run that nobody plays", async (t) => {
  const server = await startServer(t);
  const { run } = await play(await newPlayer(server, "Ada"), "2048");
  await server.restart();
  assert.equal((await turnedAway(new Client(server), run)).reason, "away");
  assert.deepEqual(await new Client(server).json("/page/runs"), []);
});

test("an invitation seats one friend, and only the first seat sees it", async (t) => {
  const { server, ada, bo, first, takeSeat } = await startPile(t);
  const eve = await newPlayer(server, "Eve");
  assert.equal((await attend(eve, first.run)).about.invite, null);
  const { invite: another } = (await play(ada, "pile", { against: "friend" })).about;
  for (const wrong of ["", first.run, another]) {
    assertRefused(await takeSeat(eve, wrong), 403);
  }
  assertRefused(await takeSeat(new Client(server)), 401);

  assert.equal((await takeSeat(bo)).status, 200);
  const { players, invite } = await first.socket.next("run");
  assert.deepEqual([players, invite], [["Ada", "Bo"], null]);
  assertRefused(await takeSeat(eve), 409);
  assert.equal((await takeSeat(bo)).status, 200);
  assert.deepEqual((await attend(bo, first.run)).about.seats, ["second"]);
});

test("each friend moves only in their own turn", async (t) => {
  const { bo, first, takeSeat } = await startPile(t);
  await takeSeat(bo);
  const second = await attend(bo, first.run);
  second.send("1");
  await second.roundTrip();
  assert.equal((await first.move("3")).score.value, 7);

  first.send("1");
  await first.roundTrip();
  second.send("3");
  await first.socket.next(stonesAre(4));
  first.send("1");
  await second.socket.next(stonesAre(3));
  second.send("3");
  await first.socket.next("end");
  const stones = first.heard("frame").map(({ frame }) => frame.score.value);
  assert.deepEqual(stones, [10, 7, 4, 3, 0]);
});

test("the first seat cannot play or undo for a friend", async (t) => {
  const { bo, first, takeSeat } = await startPile(t);
  await first.move("3");
  first.send("3");
  await first.roundTrip();
  await takeSeat(bo);
  const second = await attend(bo, first.run);
  assert.equal((await second.move("1")).score.value, 6);

  first.socket.send({ type: "undo" });
  first.send("1");
  assert.equal((await second.settled()).frame.score.value, 5);
});

test("an invitation and both seats outlast a restart", async (t) => {
  const { server, ada, bo, first, takeSeat } = await startPile(t);
  await first.move("2");
  await server.restart();
  assert.equal((await takeSeat(bo)).status, 200);
  await server.restart();

  assert.equal((await bo.json("/page/player")).runs[0].run, first.run);
  assert.equal((await (await attend(bo, first.run)).move("3")).score.value, 5);
  const { about, latest } = await attend(ada, first.run);
  assert.deepEqual([about.players, about.seats], [["Ada", "Bo"], ["first"]]);
  assert.equal(latest.frame.turn, "first");
});

test("two at one screen have both seats, and there is none to take", async (t) => {
  const { bo, first, takeSeat } = await startPile(t, "human");
  assert.deepEqual([first.about.seats, first.about.invite], [["first", "second"], null]);
  assertRefused(await takeSeat(bo, ""), 403);
  assert.equal((await first.move("3", "3", "3", "1")).score.outcome, "lost");
});

test("the computer replies, and its moves are verified with the score", async (t) => {
  const { server, first } = await startPile(t, "computer");
  // Leaving a multiple of four wins, whatever the other seat does.
  for (const left of [8, 4, 0]) {
    await first.move(String(first.latest.frame.score.value - left));
  }
  assert.equal(first.latest.frame.score.outcome, "won");
  assert.equal((await first.socket.next("end")).variant, "medium");
  assert.equal(first.heard("frame").filter(({ cause }) => cause === "reply").length, 2);
  assert.equal((await server.scratch.json(["verify"]))[0].verdict, "verified");
});
