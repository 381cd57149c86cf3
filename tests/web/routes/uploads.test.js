// Options, levels and the level packs that players bring.
import assert from "node:assert/strict";
import test from "node:test";

import { newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { assertRefused, attend, base64, play } from "./playing.js";

const pack = "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n";
const withPack = (text, level = 1) => ({ set: { level }, files: { pack: base64(text) } });

test("a pack's levels are listed, played, marked as won and followed by the next", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  const wins = async (client) => {
    const levels = await client.json("/page/levels", { game: "sokoban", ...withPack(pack) });
    return levels.map((level) => level.is_won);
  };
  assert.deepEqual(await wins(ada), [false, false]);

  const first = await play(ada, "sokoban", withPack(pack));
  assert((await first.finish("r")).has_next_level);
  assert.deepEqual(await wins(ada), [true, false]);
  assert.deepEqual(await wins(await newPlayer(server, "Bo")), [false, false]);

  first.socket.send({ type: "next_level" });
  const second = await attend(ada, (await first.socket.next("next")).run);
  assert(!(await second.finish("r", "r")).has_next_level);
  const verdicts = (await server.scratch.json(["verify"])).map(({ verdict }) => verdict);
  assert.deepEqual(verdicts, ["verified", "verified"]);
});

test("a pack with a byte-order mark and CRLF has the same levels", async (t) => {
  const ada = await newPlayer(await startServer(t), "Ada");
  const levels = (text) => ada.json("/page/levels", { game: "sokoban", ...withPack(text) });
  assert.deepEqual(await levels(`\ufeff${pack.replaceAll("\n", "\r\n")}`), await levels(pack));
});

test("a pack of 512 KiB lasts through a restart, and one byte more is refused", async (t) => {
  const server = await startServer(t);
  server.scratch.dropIn("lamps");
  const ada = await newPlayer(server, "Ada");
  // Lamps passes over every byte but its own three, so all the others can be tried.
  const padding = (size) => Buffer.alloc(size, Buffer.from([0, 0xff, 0x80, 0x22, 0x5c]));
  const packOf = (size) => Buffer.concat([padding(size - 3), Buffer.from("..\n")]);

  const tooLarge = { game: "lamps", ...withPack(packOf(512 * 1024 + 1)) };
  assertRefused(await ada.post("/page/runs", tooLarge), 413, /512 KiB/);
  assertRefused(await ada.post("/page/levels", tooLarge), 413, /512 KiB/);

  const place = await play(ada, "lamps", withPack(packOf(512 * 1024)));
  await place.move("light 1");
  await server.restart();
  assert.equal((await (await attend(ada, place.run)).finish("light 2")).variant, "..");
});

test("a setup that cannot be played is refused with the reason, and leaves no run", async (t) => {
  const server = await startServer(t);
  server.scratch.dropIn("lamps");
  const ada = await newPlayer(server, "Ada");
  for (const [setup, words] of [
    [{ game: "lamps", ...withPack("") }, /The pack is empty/],
    [{ game: "sokoban", ...withPack(pack, 3) }, /level/],
    [{ game: "lamps", files: { pack: "not base64!" } }, /pack/],
    [{ game: "lamps", files: { level: base64("1") } }, /level/],
    [{ game: "mines", set: { width: 31 } }, /width/],
    [{ game: "mines", set: { depth: 1 } }, /depth/],
    [{ game: "mines", set: { width: 4, height: 4, mines: 15 } }, /mines/],
    [{ game: "four", against: "computer", strength: "brutal" }, /strength/],
    [{ game: "2048", against: "friend" }, /seat/],
  ]) {
    assertRefused(await ada.post("/page/runs", setup), 400, words);
  }
  assert.deepEqual((await ada.json("/page/player")).runs, []);
});
