// Who is who: names, and the tokens that keep them.
import assert from "node:assert/strict";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { outputOf, run } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { assertRefused, attend, many, play, refusalOf, winGridWorld } from "./playing.js";

const claim = (client, name) => client.post("/page/player", { name });

test("a name is kept by a cookie that no script and no other site can use", async (t) => {
  const server = await startServer(t);
  const ada = new Client(server);
  const { json, headers } = await claim(ada, "  Ada ");
  assert.deepEqual(json, { name: "Ada" });
  for (const part of [/^gamehost_token=[0-9a-f]{64};/, /HttpOnly/, /SameSite=/, /Max-Age=/]) {
    assert.match(headers["set-cookie"][0], part);
  }

  await server.restart();
  assert.deepEqual((await claim(ada, "ada")).json, { name: "Ada" });
  assertRefused(await claim(new Client(server), "Ada"), 409, /Ada/);
});

test("names are unique whatever their letter case", async (t) => {
  const server = await startServer(t);
  for (const [first, second] of [["Ada", "ADA"], ["Émile", "éMILE"], ["Даша", "ДАША"]]) {
    await newPlayer(server, first);
    assertRefused(await claim(new Client(server), second), 409);
  }
});

test("of those who ask for a name at once, one gets it", async (t) => {
  const server = await startServer(t);
  const statuses = await many(8, async () => (await claim(new Client(server), "Ada")).status);
  assert.deepEqual(statuses.sort(), [200, ...Array(7).fill(409)]);
});

test("a name that a score table could not hold is refused", async (t) => {
  const client = new Client(await startServer(t));
  for (const name of ["", "   ", "a\tb", "a\nb", "a\0b", "\x1b[2J", "x".repeat(65)]) {
    assertRefused(await claim(client, name), 400);
  }
  assert.equal((await claim(client, "é".repeat(64))).status, 200);
});

test("a name stays text, all the way to the score", async (t) => {
  const server = await startServer(t);
  const name = `<b>&name=%41+"'); DROP TABLE scores;--`;
  await winGridWorld(await newPlayer(server, name));
  assert.deepEqual(await server.scratch.sql("SELECT player FROM high_scores"), [{ player: name }]);
});

test("a name is no use without its token", async (t) => {
  const server = await startServer(t);
  const { run: adasRun } = await play(await newPlayer(server, "Ada"), "2048");
  for (const other of [new Client(server), await newPlayer(server, "Eve")]) {
    for (other.name of ["Ada", "Unclaimed", null]) {
      assertRefused(await other.post("/page/runs", { game: "2048" }), 401);
      assertRefused(await other.post(`/page/runs/${adasRun}/remove`), 401);
      assert.deepEqual((await other.json("/page/player")).runs, []);
      assert.deepEqual((await attend(other, adasRun)).about.seats, []);
    }
  }
});

test("a shared computer holds several names, each with its own runs", async (t) => {
  const computer = await newPlayer(await startServer(t), "Ada");
  const adasRun = await computer.startRun("2048");
  computer.name = (await claim(computer, "Bo")).json.name;
  const { names, runs } = await computer.json("/page/player");
  assert.deepEqual([names.sort(), runs], [["Ada", "Bo"], []]);

  computer.name = "Ada";
  assert.deepEqual((await attend(computer, adasRun)).about.seats, ["first"]);
});

test("a bot claims no name, and needs the token of one that is claimed", async (t) => {
  const server = await startServer(t);
  const bot = (query) => new Client(server).connect(`/api/play/gridworld?${query}`);
  await (await bot("name=Ada")).next();

  const { token } = await (await newPlayer(server, "Ada")).json("/page/player");
  const { token: another } = await (await newPlayer(server, "Eve")).json("/page/player");
  for (const query of ["name=Ada", "name=aDA", "name=Ada&token=", `name=Ada&token=${another}`]) {
    assertRefused(await refusalOf(bot(query)), 403, /token/);
  }
  await (await bot(`name=Ada&token=${token}`)).next();
});

test("the data folder and the log never hold a token, and a recording not its hash", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  await winGridWorld(ada);
  await (await play(ada, "gridworld")).move("N");
  await server.stop();

  const token = ada.cookies.get("gamehost_token");
  const [hash] = (await outputOf(["sha256sum"], { input: token })).split(" ");
  const filesWith = async (text) => (await run(["grep", "-rlF", text, server.scratch.data])).out;
  assert.equal(await filesWith(token), "");
  assert(!server.log.includes(token));
  assert.equal(await filesWith(hash), `${server.scratch.database}\n`);
  const [{ recording }] = await server.scratch.sql("SELECT recording FROM runs");
  assert(!recording.includes(hash));
});

test("player free releases a name at once, and keeps its scores", async (t) => {
  const server = await startServer(t);
  const before = await newPlayer(server, "Ada");
  await winGridWorld(before);
  await server.scratch.output(["player", "free", "ada"]);

  assertRefused(await before.post("/page/runs", { game: "2048" }), 401);
  const after = await newPlayer(server, "Ada");
  assertRefused(await claim(before, "Ada"), 409);
  assert.equal((await after.json("/api/scores/gridworld"))[0].player, "Ada");
});

test("a freed name has its unfinished runs again, in whatever case it is typed", async (t) => {
  const server = await startServer(t);
  const run = await (await newPlayer(server, "Ada")).startRun("gridworld");
  await server.scratch.output(["player", "free", "Ada"]);
  const ada = await newPlayer(server, "ada");
  assert.equal(ada.name, "Ada");
  assert.deepEqual((await ada.json("/page/player")).runs.map((each) => each.run), [run]);
});

test("a page is closed once its name is freed, renamed or removed, and no other is", async (t) => {
  const server = await startServer(t);
  const [stays, ...places] = await many(4, async (index) =>
    play(await newPlayer(server, `P${index}`), "gridworld"),
  );
  await places[0].move("N");
  await server.scratch.output(["player", "free", "P1"]);
  const next = await attend(await newPlayer(server, "P1"), places[0].run);
  // These two cannot change a save that is being played, and say so.
  await server.scratch.gamehost(["player", "rename", "P2", "Polite"]);
  await server.scratch.gamehost(["player", "remove", "P3", "--yes"]);

  for (const { socket } of places) {
    assert.match((await socket.next("closed")).message, /"P\d" is no longer this browser's/);
    await socket.closed();
  }
  assert.equal((await next.move("W")).score.value, 2);
  assert.equal((await stays.move("N")).score.value, 1);
});
