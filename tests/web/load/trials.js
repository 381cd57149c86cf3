// The three things that the benchmark measures. Each has a server of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { Client } from "../support/client.js";
import { atEnd } from "../support/lifetime.js";
import { descendantsOf, pssOf } from "../support/processes.js";
import { startServer } from "../support/server.js";
import { Socket } from "../support/socket.js";
import { Player } from "./player.js";
import { Period, Samples } from "./timing.js";

/** The results of `work` for each of `items`, of which eight are under way at a time. */
async function inTurn(items, work) {
  const results = [];
  for (let start = 0; start < items.length; start += 8) {
    results.push(...(await Promise.all(items.slice(start, start + 8).map(work))));
  }
  return results;
}

function gather(server, { players, inBlocks }) {
  const games = [...Array(players).fill("2048"), ...Array(inBlocks).fill("blocks")];
  return inTurn([...games.entries()], ([index, game]) => Player.join(server, `P${index}`, game));
}

/** The round trips of a crowd that sends the same commands to a bare echo. */
export async function measureEcho(t, crowd) {
  const echo = spawn(process.execPath, [fileURLToPath(new URL("echo.js", import.meta.url))]);
  atEnd(t, () => echo.kill());
  const url = `ws://127.0.0.1:${Number(await once(echo.stdout, "data"))}`;
  const sockets = await inTurn([...Array(crowd.players + crowd.inBlocks)], () => Socket.open(url));

  const [period, samples] = [new Period(crowd), new Samples()];
  const exchange = (socket) => {
    socket.send({ type: "command", command: "left" });
    return socket.next();
  };
  await Promise.all(sockets.map((socket) => period.repeat(samples, () => exchange(socket))));
  return samples;
}

/** Has a crowd play, and throws unless every score is then stored once. */
export async function measureCrowd(t, crowd) {
  const server = await startServer(t);
  const players = await gather(server, crowd);

  const times = { commands: new Samples(), ticks: new Samples(), changes: new Samples() };
  const [period, usage] = [new Period(crowd), process.cpuUsage()];
  await Promise.all(players.map((player) => player.play(period, times)));
  const { user, system } = process.cpuUsage(usage);
  const ownCores = (user + system) / 1000 / (performance.now() - period.start);

  const processes = [server.pid, ...descendantsOf(server.pid)];
  const pss = processes.reduce((sum, pid) => sum + pssOf(pid), 0);

  await Promise.all(players.map((player) => player.finish()));
  const announced = players.flatMap(({ scores }) => scores).sort((a, b) => a.id - b.id);
  const stored = await server.scratch.sql("SELECT id, player, score FROM scores ORDER BY id");
  assert.deepEqual(stored, announced, "The stored scores are not those that were announced.");
  return { ...times, pss, processes: processes.length, scores: stored.length, ownCores };
}

/** Adds bots until one is refused, and checks that all the others can still move. */
export async function findLimit(t) {
  const client = new Client(await startServer(t));
  const bots = [];
  for (;;) {
    try {
      bots.push(await client.connect(`/api/play/2048?name=Bot${bots.length}`));
    } catch (refusal) {
      assert.equal(refusal.status, 503, refusal.message);
      await inTurn(bots, async (bot) => {
        await bot.next();
        bot.send("left");
        await bot.next();
      });
      return { players: bots.length, message: JSON.parse(refusal.text).error };
    }
  }
}
