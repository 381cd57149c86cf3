// A contest's rules hold on the server, and while it is open its runs are their players' own.
import assert from "node:assert/strict";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import {
  assertRefused,
  attend,
  many,
  play,
  playAsBot,
  refusalOf,
  turnedAway,
  wayToGold,
  winGridWorld,
} from "./playing.js";
import { handshake, sendRaw } from "./raw.js";

/** Starts a server with the open contest "cup". */
async function startCup(t, game, ...rules) {
  const server = await startServer(t);
  await server.scratch.output(["contest", "new", "cup", game, "--until", "2999-01-01", ...rules]);
  return { server, ada: await newPlayer(server, "Ada"), eve: await newPlayer(server, "Eve") };
}

const closeCup = (server) =>
  server.scratch.sql("UPDATE contests SET deadline = '2020-01-01T00:00:00Z'");

const cup = { contest: "cup" };

test("a live run of an open contest is shown to nobody else", async (t) => {
  const { server, ada, eve } = await startCup(t, "gridworld");
  const place = await play(ada, "gridworld", cup);
  await place.move("N");
  for (const other of [eve, new Client(server)]) {
    assert.deepEqual(await other.json("/page/runs"), []);
    assert.equal((await turnedAway(other, place.run)).reason, "refused");
  }
  assert.deepEqual((await attend(ada, place.run)).latest.frame, place.latest.frame);
});

test("a recording is its player's alone until the contest closes", async (t) => {
  const { server, ada, eve } = await startCup(t, "gridworld");
  const replay = `/page/replays/${await winGridWorld(ada, cup)}`;
  const canReplay = async (client) =>
    (await client.json("/page/scores/gridworld?contest=cup"))[0].can_replay;
  const impostor = Object.assign(new Client(server), { name: "Ada" });

  assert.deepEqual([await canReplay(ada), (await ada.get(replay)).status], [true, 200]);
  for (const other of [eve, impostor]) {
    assert.equal(await canReplay(other), false);
    assertRefused(await other.get(replay), 403, /still open/);
    assertRefused(await other.get(`${replay}?from=5`), 403);
  }
  await closeCup(server);
  assert.deepEqual([await canReplay(eve), (await eve.get(replay)).status], [true, 200]);
});

test("today's game is an open contest, and a contest with no deadline is not", async (t) => {
  const { ada, eve } = await startCup(t, "gridworld");
  const today = async () => (await ada.json("/page/games")).today;
  const contest = await today();
  const { status } = await eve.get(`/page/replays/${await winGridWorld(ada, { contest })}`);
  assert(status === 403 || contest !== (await today()), "It was shown before midnight.");

  const { run } = await play(ada, "gridworld", { contest: "friendly" });
  assert.equal((await attend(eve, run)).about.contest, "friendly");
});

test("a secret seed is sent to nobody, before or after the deadline", async (t) => {
  const { server, ada } = await startCup(t, "2048", "--secret");
  const place = await play(ada, "2048", cup);
  const { score_id: id } = await place.finish("left", "up", "quit");
  const bot = await ada.connect("/api/play/2048?name=Bot&contest=cup");
  assert.deepEqual((await bot.next()).boards, place.heard("frame")[0].frame.boards);

  const sent = [...place.socket.received, ...bot.received];
  const routes = ["/page/games", "/page/player", "/page/runs", "/page/scores/2048?contest=cup"];
  for (const step of [() => {}, closeCup]) {
    await step(server);
    for (const route of [...routes, "/api/scores/2048", `/page/replays/${id}`]) {
      sent.push(JSON.stringify(await ada.json(route)));
    }
  }
  const [{ seed }] = await server.scratch.sql("SELECT format('%s', seed) seed FROM secret_seeds");
  // Its first digits are the same in a number that has been rounded.
  const digits = String(BigInt.asUintN(64, BigInt(seed))).slice(0, 12);
  assert.doesNotMatch(sent.join("\n"), new RegExp(`${digits}|${seed.slice(0, 12)}|"seed"`));
});

test("what a failing game has printed is not shown in a contest: it may be the seed", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  await server.scratch.output(["contest", "new", "cup", "mischief", "--secret"]);
  const ada = await newPlayer(server, "Ada");
  const place = await play(ada, "mischief", cup);
  await place.move("print The seed is 5");
  place.send("abort");
  assert.doesNotMatch((await place.socket.next("closed")).message, /The seed|standard error/);
});

test("claiming a bot's name shows none of its runs, whenever they end", async (t) => {
  const { server } = await startCup(t, "gridworld");
  const connect = () => new Client(server).connect("/api/play/gridworld?name=Bot&contest=cup");
  const [before, after, unfinished] = await many(3, connect);
  await playAsBot(before, wayToGold);
  await before.closed();
  await playAsBot(unfinished, ["N"]);
  const claimant = await newPlayer(server, "Bot");
  await playAsBot(after, wayToGold);
  await after.closed();

  assert.deepEqual(await claimant.json("/page/runs"), []);
  for (const id of [1, 2]) {
    assertRefused(await claimant.get(`/page/replays/${id}`), 403);
  }
  await server.restart();
  assert.deepEqual((await claimant.json("/page/player")).runs, []);
  const [{ run_id }] = await server.scratch.sql(
    "SELECT run_id FROM attempts EXCEPT SELECT run_id FROM runs",
  );
  await turnedAway(claimant, run_id);

  await closeCup(server);
  await server.restart();
  assert.equal((await attend(claimant, run_id)).latest.frame.score.value, 1);
});

test("a bot with a token has runs that its browser can watch, replay and carry on", async (t) => {
  const { server, ada, eve } = await startCup(t, "gridworld");
  const { token } = await ada.json("/page/player");
  const connect = () => ada.connect(`/api/play/gridworld?name=Ada&contest=cup&token=${token}`);
  const [finished, unfinished, unranked] = await many(3, connect);
  await playAsBot(unranked, ["Q"]);
  await unranked.closed();
  await playAsBot(finished, wayToGold);
  await finished.closed();
  await playAsBot(unfinished, ["N"]);

  assert.deepEqual(await eve.json("/page/runs"), []);
  const [{ run }] = await ada.json("/page/runs");
  assert.deepEqual((await attend(ada, run)).about.seats, []);
  await server.restart();
  assert.equal((await server.scratch.sql("SELECT * FROM seats")).length, 2);
  assert.equal((await ada.json("/page/replays/1")).score.player, "Ada");
  assert.equal((await (await attend(ada, run)).move("W")).score.value, 2);
});

test("whoever claims a freed name is shown only the recordings that they finish", async (t) => {
  const { server, ada } = await startCup(t, "gridworld");
  const earlier = await winGridWorld(ada, cup);
  const run = await ada.startRun("gridworld", cup);
  await server.scratch.output(["player", "free", "Ada"]);

  const next = await newPlayer(server, "Ada");
  const { score_id: later } = await (await attend(next, run)).finish(...wayToGold);
  assertRefused(await next.get(`/page/replays/${earlier}`), 403);
  assert.equal((await next.get(`/page/replays/${later}`)).status, 200);
});

test("attempts count by name, on pages, for bots and on the command line", async (t) => {
  const { server, ada, eve } = await startCup(t, "2048", "--attempts", "2");
  await server.scratch.output(["play", "2048", "--contest", "cup", "--name", "Ada"]);
  await ada.json(`/page/runs/${await ada.startRun("2048", cup)}/remove`, {});

  assert.equal((await ada.json("/page/games")).contests[0].attempts, 2);
  assertRefused(await ada.post("/page/runs", { game: "2048", ...cup }), 403, /attempts/);
  const { token } = await ada.json("/page/player");
  const asBot = ada.connect(`/api/play/2048?name=ada&contest=cup&token=${token}`);
  assertRefused(await refusalOf(asBot), 403, /attempts/);
  await eve.startRun("2048", cup);
});

test("a contest's game, options and deadline hold", async (t) => {
  const { server, ada } = await startCup(t, "mines", "--set", "width=12");
  assert.equal((await play(ada, "mines", cup)).latest.frame.boards[0].width, 12);
  const start = (setup) => ada.post("/page/runs", { game: "mines", ...cup, ...setup });
  assertRefused(await start({ set: { width: 5 } }), 400, /cup/);
  assertRefused(await start({ game: "2048" }), 400, /cup/);
  await closeCup(server);
  assertRefused(await start(), 403, /2020/);
});

test("a contest allows no help", async (t) => {
  const { server, ada } = await startCup(t, "gridworld");
  server.scratch.dropIn("pile");
  const pile = { contest: "heap", set: { quirk: 1 } };
  const place = await play(ada, "pile", { ...pile, against: "computer" });
  await place.move("2");
  assert.deepEqual([place.latest.can_undo, place.latest.can_hint], [false, false]);
  place.socket.send({ type: "hint" });
  place.socket.send({ type: "undo" });
  assert.equal((await place.move("1")).score.assisted, false);
  assert(place.heard("hint").every(({ command }) => !command));
  assert(place.heard("frame").every(({ cause }) => cause !== "rewind"));

  assertRefused(await ada.post("/page/runs", { game: "pile", ...pile, against: "friend" }), 400);
  // A bot would have the game wait for it.
  assertRefused(await refusalOf(ada.connect("/api/play/snake?name=Bot&contest=heap")), 400);
});

test("a bot whose handshake is refused keeps its attempt", async (t) => {
  const { server } = await startCup(t, "gridworld", "--attempts", "1");
  const path = "/api/play/gridworld?name=Bot&contest=cup";
  const refusal = await sendRaw(server, handshake(server, path, 8));
  const frames = await playAsBot(await new Client(server).connect(path), wayToGold);
  assert(frames.at(-1).over);
  assertRefused(refusal, 400, /version 13/);
});
