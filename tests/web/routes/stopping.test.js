// SIGTERM and kill -9 lose nothing that a player has seen.
import assert from "node:assert/strict";
import test from "node:test";

import { newPlayer } from "../support/client.js";
import { eventually } from "../support/lifetime.js";
import { descendantsOf, isRunning } from "../support/processes.js";
import { startServer } from "../support/server.js";
import { attend, many, play, playAsBot } from "./playing.js";
import { connectRaw } from "./raw.js";

async function startWithMischief(t) {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  return { server, ada: await newPlayer(server, "Ada") };
}

test("SIGTERM suspends every run, and each comes back to the same move", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  const [tiles, discs, blocks] = await Promise.all([
    play(ada, "2048"),
    play(ada, "four", { against: "computer", strength: "easy" }),
    play(ada, "blocks"),
  ]);
  await tiles.move("left", "up", "right");
  await discs.move("4");
  await blocks.move("drop");
  await connectRaw(server);

  await server.stop();
  await server.start();
  for (const place of [tiles, discs, blocks]) {
    assert.equal((await place.socket.next("closed")).reason, "restart");
    const shown = place.heard("frame").at(-1).frame;
    const { frame } = (await attend(ada, place.run)).latest;
    assert.deepEqual([frame.boards, frame.score], [shown.boards, shown.score]);
  }
  assert.deepEqual(await server.scratch.sql("SELECT * FROM scores"), []);
});

test("SIGTERM tells a bot, and does not fail for a game that hangs", async (t) => {
  const { server, ada } = await startWithMischief(t);
  const bot = await ada.connect("/api/play/mischief?name=Bot");
  await playAsBot(bot, ["step"]);
  const place = await play(ada, "mischief");
  await place.move("step");
  place.send("sleep");

  await server.restart();
  assert.equal((await bot.closed()).code, 1001);
  assert.equal((await attend(ada, place.run)).latest.frame.score.value, 1);
});

test("kill -9 loses no move that was shown, and leaves no game running", async (t) => {
  const { server, ada } = await startWithMischief(t);
  const places = await many(6, () => play(ada, "mischief"));
  const runners = descendantsOf(server.pid);
  assert(runners.length >= places.length);

  places.forEach((place) => many(190, () => place.send("step")));
  await places[0].socket.next(({ frame }) => frame?.score.value >= 20);
  await server.kill();
  await eventually(() => !runners.some(isRunning));

  await server.start();
  for (const place of places) {
    await place.socket.closed();
    const shown = place.heard("frame").at(-1).frame.score.value;
    assert((await attend(ada, place.run)).latest.frame.score.value >= shown);
  }
});

test("kill -9 loses no score that was announced, and stores none twice", async (t) => {
  const { server, ada } = await startWithMischief(t);
  // Each run has a score of its own.
  const places = await many(8, async (index) => {
    const place = await play(ada, "mischief");
    await place.move(...Array(index).fill("step"));
    return place;
  });
  places.forEach((place) => place.send("end"));
  await Promise.any(places.map(({ socket }) => socket.next("end")));
  await server.kill();

  const stored = () => server.scratch.sql("SELECT id, score FROM scores ORDER BY score");
  const survivors = await stored();
  for (const [score, place] of places.entries()) {
    await place.socket.closed();
    for (const { score_id: id } of place.heard("end")) {
      assert.deepEqual(survivors.find((row) => row.id === id), { id, score });
    }
  }

  await server.start();
  for (const place of places) {
    const socket = await ada.connect(`/page/runs/${place.run}`);
    socket.send({ type: "command", command: "end" });
    await socket.next(({ score_id }) => score_id);
  }
  assert.deepEqual((await stored()).map(({ score }) => score), [...places.keys()]);
});
