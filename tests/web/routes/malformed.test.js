// Input that is not HTTP, JSON or a WebSocket's is refused, and harms no run.
import assert from "node:assert/strict";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { assertRefused, attend, play, playAsBot, turnedAway } from "./playing.js";
import { connectRaw, sendRaw } from "./raw.js";

const deeplyNested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test("what is not HTTP gets 400, and the connection is closed", async (t) => {
  const server = await startServer(t);
  const host = `Host: 127.0.0.1:${server.port}\r\n`;
  for (const request of [
    "hello\r\n\r\n",
    Buffer.from("160301020001000001fc03030d0a0d0a", "hex"),
    `GET / HTTP/9.9\r\n${host}\r\n`,
    `GET nowhere HTTP/1.1\r\n${host}\r\n`,
    "GET / HTTP/1.1\r\n\r\n",
    `GET / HTTP/1.1\r\n${host}${host}\r\n`,
    `GET / HTTP/1.1\r\n${host}No colon\r\n\r\n`,
    `WS /api/play/2048?name=Bot HTTP/1.1\r\n${host}\r\n`,
    `POST /page/player HTTP/1.1\r\n${host}Content-Length: -1\r\n\r\n`,
    `POST /page/player HTTP/1.1\r\n${host}Content-Length: 1\r\nContent-Length: 2\r\n\r\n{}`,
    `POST /page/player HTTP/1.1\r\n${host}Transfer-Encoding: chunked\r\n\r\nzz\r\n`,
  ]) {
    assertRefused(await sendRaw(server, request), 400);
  }
});

test("requests that are sent together are answered in order", async (t) => {
  const server = await startServer(t);
  const { socket, answer } = await connectRaw(server);
  const get = (path, more = "") => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${more}\r\n`;
  socket.write(get("/api/games") + get("/api/nothing") + get("/", "Connection: close\r\n"));
  assert.deepEqual((await answer()).match(/(?<=HTTP\/1\.1 )\d+/g), ["200", "404", "200"]);
});

test("odd paths, queries, cookies and methods are the client's error or none", async (t) => {
  const client = new Client(await startServer(t));
  const Cookie = "gamehost_token=\xff%00; ;=; gamehost_token";
  for (const odd of ["%", "%zz", "%00", "%ff%fe", "%c0%80", "-1", "1e99", "9".repeat(40), "&=&"]) {
    const keys = ["name", "token", "contest", "top", "standings"];
    const routes = ["/api/scores/", "/page/pictures/", "/page/replays/", "/page/player?name="];
    const paths = [...routes, ...keys.map((key) => `/page/scores/2048?${key}=`)];
    for (const path of paths.map((start) => start + odd)) {
      const { status, text } = await client.get(path, { Cookie });
      assert([200, 400, 404].includes(status), `${path}: ${status} ${text}`);
    }
  }
  for (const method of ["PUT", "DELETE", "OPTIONS", "TRACE", "POST"]) {
    assert([404, 405].includes((await client.request(method, "/api/games")).status), method);
  }
});

test("a body that is not the expected JSON gets 400", async (t) => {
  const ada = await newPlayer(await startServer(t), "Ada");
  const notObjects = ["", "{", "null", "[]", "7", deeplyNested(400_000)];
  const notUtf8 = Buffer.from('{"name": "\xff", "game": "\xff"}', "latin1");
  for (const body of [...notObjects, notUtf8, { name: 7, game: 7 }, '{"name": "\\ud800"}']) {
    for (const route of ["/page/player", "/page/runs", "/page/levels"]) {
      assertRefused(await ada.post(route, body), 400);
    }
  }
  assertRefused(await ada.post("/page/player", {}), 400);
  for (const fields of [
    '"set": 7',
    '"set": {"level": "1"}',
    '"set": {"level": 1.5}',
    '"set": {"level": 1e99}',
    '"set": {"level": 18446744073709551615}',
    `"set": {"level": ${deeplyNested(200_000)}}`,
    '"files": {"pack": 7}',
    '"contest": 7',
    '"against": "nobody"',
  ]) {
    assertRefused(await ada.post("/page/runs", `{"game": "sokoban", ${fields}}`), 400);
  }
});

test("a page's message that makes no sense is no move", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const ada = await newPlayer(server, "Ada");
  const run = await ada.startRun("mischief");
  const commands = [undefined, 7, null, ["step"]].map((command) => ({ type: "command", command }));
  const others = ["", "step", "{", "null", "[]", {}, { type: 7 }, { type: "win" }];
  for (const message of [...commands, ...others, deeplyNested(100_000), { type: "again" }]) {
    const { socket } = await attend(ada, run);
    socket.send(message);
    socket.send({ type: "ping" });
    await socket.next(({ type }) => type === "pong" || type === "closed");
    await socket.close();
  }
  assert.equal((await (await attend(ada, run)).move("step")).score.value, 1);
});

test("a command with line breaks or control characters cannot spoil a recording", async (t) => {
  const server = await startServer(t);
  server.scratch.dropInMischief();
  const bot = await new Client(server).connect("/api/play/mischief?name=Bot");
  const commands = ['a"}\n{"command":"b', "\0", "\x1b[2J\r\n", "step\n", "end"];
  const frames = await playAsBot(bot, commands);
  assert.match(frames[1].errors[0], /one line/);
  assert.equal(frames.at(-1).score.value, 3);
  await bot.closed();
  assert.equal((await server.scratch.json(["verify"]))[0].verdict, "verified");
});

test("a breach of the WebSocket protocol closes that socket alone", async (t) => {
  const ada = await newPlayer(await startServer(t), "Ada");
  const place = await play(ada, "gridworld");
  for (const [bytes, options, code] of [
    ["N", { binary: true }, 1003],
    [Buffer.from([0xff]), { binary: false }, 1007],
    ["N", { mask: false }, 1002],
  ]) {
    for (const route of [`/page/runs/${place.run}`, "/api/play/gridworld?name=Bot"]) {
      const socket = await ada.connect(route);
      socket.raw.send(bytes, options);
      assert.equal((await socket.closed()).code, code);
    }
  }
  assert.equal((await place.move("N")).score.value, 1);
});

test("a handshake that is wrong or abandoned leaves no run behind", async (t) => {
  const server = await startServer(t);
  const upgrade = [
    "GET /api/play/gridworld?name=Bot HTTP/1.1",
    "Host: localhost",
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
  ].join("\r\n");
  // These are more than one name may have at once.
  for (let count = 0; count < 40; count += 1) {
    assert.equal((await sendRaw(server, `${upgrade}\r\n\r\n`)).status, 400);
  }
  const { socket } = await connectRaw(server);
  socket.write(`${upgrade}\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`);
  socket.resetAndDestroy();
  await (await new Client(server).connect("/api/play/gridworld?name=Bot")).next();
});

test("a link that is not a run's whole id shows nothing", async (t) => {
  const ada = await newPlayer(await startServer(t), "Ada");
  const run = await ada.startRun("2048");
  for (const id of ["0".repeat(32), run.slice(0, 8), "..%2F..", "%ff"]) {
    assert.equal((await turnedAway(ada, id)).reason, "over");
  }
});
