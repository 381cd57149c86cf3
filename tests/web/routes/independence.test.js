// Whatever holds one client up delays nobody else's moves. Each test shows it by the order of
// events: a bystander makes many moves between the start of the trouble and its end.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import os from "node:os";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { atEnd } from "../support/lifetime.js";
import { startServer } from "../support/server.js";
import { attend, many, play, winGridWorld } from "./playing.js";

async function assertComesFirst(moves, trouble) {
  const first = await Promise.race([moves.then(() => "moves"), trouble.then(() => "trouble")]);
  assert.equal(first, "moves", "The bystander had to wait.");
}

async function startWithBystander(t) {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const bystander = await play(await newPlayer(server, "Bystander"), "mischief");

  /** Fails if `trouble` ends before the bystander has made twenty moves. */
  const moveDuring = (trouble) =>
    assertComesFirst(bystander.move(...Array(20).fill("step")), trouble);
  return { server, ada: await newPlayer(server, "Ada"), moveDuring };
}

/** Holds the database as an open sqlite3 does, and gives a function that lets it go. */
async function lockDatabase(t, scratch) {
  const sqlite3 = spawn("sqlite3", ["-bail", scratch.database]);
  atEnd(t, () => sqlite3.kill());
  sqlite3.stdin.write(".timeout 60000\nBEGIN EXCLUSIVE; SELECT 'locked';\n");
  await once(sqlite3.stdout, "data");
  return () => sqlite3.stdin.end();
}

test("games that hang, as they play or as they load, delay nobody", async (t) => {
  const { server, ada, moveDuring } = await startWithBystander(t);
  const places = await many(8, () => play(ada, "mischief"));
  places.forEach((place) => place.send("sleep"));
  server.scratch.dropInMischief({ id: "sleepy", order: "sleep" });
  const listing = ada.json("/api/games");

  const faults = places.map((place) => place.socket.next("closed"));
  await moveDuring(Promise.race(faults));
  for (const { reason, message } of await Promise.all(faults)) {
    assert.equal(reason, "fault");
    assert.match(message, /3 seconds/);
  }
  assert((await listing).every(({ id }) => id !== "sleepy"));
});

test("a locked database delays no move and no page, and a score waits for it", async (t) => {
  const { server, ada, moveDuring } = await startWithBystander(t);
  const place = await play(ada, "mischief");
  const unlock = await lockDatabase(t, server.scratch);

  await place.move("step", "end");
  const end = place.socket.next("end");
  // These are more than the server has threads for.
  const readers = Array.from({ length: 80 }, () => ada.json("/api/scores/2048"));
  const trouble = Promise.race([end, ...readers]);
  await moveDuring(trouble);
  await assertComesFirst(Promise.all([ada.get("/"), ada.get("/assets/main.js")]), trouble);

  unlock();
  await Promise.all(readers);
  const { score_id: id } = await end;
  assert.deepEqual(await server.scratch.sql("SELECT id, score FROM scores"), [{ id, score: 1 }]);
});

test("a library that hangs as it loads keeps nobody from coming back to a run", async (t) => {
  const { server, ada } = await startWithBystander(t);
  const { run } = await play(ada, "gridworld");
  await server.restart();
  server.scratch.dropInMischief({ id: "asleep", order: "sleep" });

  // The picture is refused once the library has been given up on.
  const givenUp = ada.get("/page/pictures/asleep").then(() => "given up");
  const resumed = attend(ada, run).then(() => "resumed");
  assert.equal(await Promise.race([resumed, givenUp]), "resumed");
  await givenUp;
});

test("nor does it hold up the leaderboard of another game", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  await winGridWorld(ada);
  server.scratch.dropInMischief({ id: "asleep", order: "sleep" });
  const listing = ada.json("/api/games");
  const leaderboards = async () => {
    for (let count = 0; count < 5; count += 1) {
      assert((await ada.json("/page/scores/gridworld"))[0].can_replay);
    }
  };
  await assertComesFirst(leaderboards(), listing);
  await listing;
});

test("commands that come after the last move do not keep a page from being heard", async (t) => {
  const { server, ada } = await startWithBystander(t);
  const place = await play(ada, "mischief");
  const unlock = await lockDatabase(t, server.scratch);
  await place.move("end");
  // These are more than the server lets wait for a run.
  await many(20, () => place.send("step"));
  await place.roundTrip();

  unlock();
  await place.socket.next("end");
  place.socket.send({ type: "again" });
  assert.notEqual((await place.socket.next("next")).run, place.run);
});

test("a watcher who reads nothing is dropped, and the player never waits", async (t) => {
  const { server, ada } = await startWithBystander(t);
  const place = await play(ada, "mischief");
  const watcher = await attend(new Client(server), place.run);
  watcher.socket.raw.pause();

  // Each frame has its command, so these fill the system's buffers and the server's 4 MiB.
  const commands = Array(100).fill("x".repeat(120_000));
  assert.equal((await place.move(...commands)).score.value, commands.length);
  watcher.socket.raw.resume();
  assert.equal((await watcher.socket.closed()).code, 1006);
  assert(watcher.socket.received.length < commands.length);
});

test("a crowd that asks for hints delays nobody", async (t) => {
  const { server, ada, moveDuring } = await startWithBystander(t);
  server.scratch.dropIn("pile");
  // Its search is slow, so a hint takes all the time that it may.
  const setup = { against: "computer", set: { stones: 1000, quirk: 4 } };
  // Hints take turns at the processors, so a larger machine needs a larger crowd.
  const crowd = await many(Math.min(4 * os.cpus().length, 30), () => play(ada, "pile", setup));
  const againstComputer = await play(ada, "pile", { against: "computer" });
  crowd.forEach(({ socket }) => socket.send({ type: "hint" }));

  const isAnswer = ({ type }) => type === "hint" || type === "notice";
  const answers = crowd.map(({ socket }) => socket.next(isAnswer));
  await moveDuring(Promise.all(answers));
  // The computer's reply is a search too, and must not queue behind theirs.
  await assertComesFirst(againstComputer.move("2"), Promise.all(answers));
  await Promise.any(answers);
});
