// Clients that are slow or idle. Every time limit is shortened, so the tests run side by side.
import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { atEnd, eventually } from "../support/lifetime.js";
import { startServer } from "../support/server.js";
import { attend, many, play } from "./playing.js";
import { connectRaw } from "./raw.js";

const environment = { GAMEHOST_TIME_LIMIT: "2" };

/** A run with two moves, made at leisure, on a server that has since become impatient. */
async function startImpatient(t) {
  const patient = await startServer(t);
  const ada = await newPlayer(patient, "Ada");
  const place = await play(ada, "gridworld");
  const frame = await place.move("N", "W");
  await patient.stop();
  ada.server = await startServer(t, { scratch: patient.scratch, environment });
  return { ada, run: place.run, frame };
}

function repeatUntilEnd(t, action) {
  const timer = setInterval(action, 100);
  atEnd(t, () => clearInterval(timer));
}

describe("with short time limits", { concurrency: true }, () => {
  test("a client that does not finish its request is dropped", async (t) => {
    const server = await startServer(t, { environment });
    const head = `GET / HTTP/1.1\r\nHost: 127.0.0.1:${server.port}\r\n`;
    const beginnings = ["", head, `${head}Content-Length: 9\r\n\r\n{`, `${head}\r\n`];
    const clients = await Promise.all(beginnings.map(() => connectRaw(server)));
    clients.forEach(({ socket }, index) => socket.write(beginnings[index]));

    const answers = await Promise.all(clients.map(({ answer }) => answer()));
    assert.deepEqual(answers.map((answer) => answer.slice(0, 12)), ["", "", "", "HTTP/1.1 200"]);
  });

  test("sending a byte now and then gains no time", async (t) => {
    const { socket, answer } = await connectRaw(await startServer(t, { environment }));
    socket.write("GET / HTTP/1.1\r\nPadding: ");
    repeatUntilEnd(t, () => socket.write("x"));
    assert.equal(await answer(), "");
  });

  test("a run with no move is suspended, though its page pings, and goes on later", async (t) => {
    const { ada, run, frame } = await startImpatient(t);
    const place = await attend(ada, run);
    repeatUntilEnd(t, () => place.socket.send({ type: "ping" }));
    assert.equal((await place.socket.next("closed")).reason, "idle");
    await place.socket.closed();
    assert.deepEqual(await ada.json("/page/runs"), []);
    assert.deepEqual((await attend(ada, run)).latest.frame.boards, frame.boards);
  });

  test("a run whose player has gone is suspended, and not ended", async (t) => {
    const { ada, run } = await startImpatient(t);
    await (await attend(ada, run)).socket.close();
    await eventually(async () => (await ada.json("/page/runs")).length === 0);
    assert.equal((await ada.json("/page/player")).runs[0].run, run);
  });

  test("an idle bot is told that the server is going", async (t) => {
    const client = new Client(await startServer(t, { environment }));
    const bot = await client.connect("/api/play/gridworld?name=Bot");
    assert.equal((await bot.closed()).code, 1001);
  });

  test("its run can be carried on under its name, but not in an open contest", async (t) => {
    const server = await startServer(t, { environment });
    const client = new Client(server);
    const bots = await many(2, (index) =>
      client.connect(`/api/play/gridworld?name=Bot&contest=${["2999-01-01", "friendly"][index]}`),
    );
    await Promise.all(bots.map((bot) => bot.closed()));
    await server.stop();
    assert.deepEqual(await server.scratch.sql("SELECT contest FROM seats"), [
      { contest: "friendly" },
    ]);
  });
});
