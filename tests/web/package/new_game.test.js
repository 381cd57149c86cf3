// From the packages, outside the checkout: a new game goes from its author to a verified score.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { openPage, phone } from "../support/browser.js";
import { eventually } from "../support/lifetime.js";
import { buildFolder, outputOf, Scratch } from "../support/scratch.js";
import { startServer } from "../support/server.js";

/** Makes the .deb, unpacks it into `scratch`, and has that use its gamehost. */
async function installPackage(scratch) {
  const config = path.join(buildFolder, "CPackConfig.cmake");
  await outputOf(["cpack", "--config", config, "-G", "DEB", "-B", scratch.path]);
  const deb = fs.readdirSync(scratch.path).find((name) => name.endsWith(".deb"));
  await outputOf(["dpkg-deb", "--extract", deb, "root"], { cwd: scratch.path });
  scratch.program = path.join(scratch.path, "root/usr/bin/gamehost");
}

async function buildNewGame(scratch, id) {
  await scratch.output(["new", id]);
  const cwd = path.join(scratch.path, id);
  await outputOf(["cmake", "-B", "build"], { cwd });
  await outputOf(["cmake", "--build", "build", "--target", "game"], { cwd });
  return fs.readFileSync(path.join(cwd, "build", `${id}.so`));
}

/** The starter's player is in the last of ten rows. */
const playerIn = (page, column) =>
  page.getByRole("gridcell", { name: `player, column ${column}, row 10` });

test("a new game is dropped in, played on a phone, watched, stored and verified", async (t) => {
  const scratch = new Scratch(t);
  await installPackage(scratch);
  const server = await startServer(t, { scratch });
  const player = await openPage(t, server, phone);
  await player.goto("/");
  await player.locator('a[href="/games/2048"]').first().waitFor();

  scratch.dropIn("maze", await buildNewGame(scratch, "maze"));
  await player.reload();
  await player.locator('a[href="/games/maze"]').first().tap();
  await player.getByRole("button", { name: "Play", exact: true }).tap();
  await player.getByRole("dialog").getByRole("textbox").fill("Ada");
  await player.keyboard.press("Enter");
  await playerIn(player, 5).waitFor();

  const watcher = await openPage(t, server);
  await watcher.goto("/watch");
  await watcher.getByRole("link", { name: /Ada/ }).click();
  await playerIn(watcher, 5).waitFor();
  await player.getByRole("button", { name: /^left/i }).tap();
  await playerIn(watcher, 4).waitFor();

  // Sooner or later a rock falls on whoever stands still.
  const ending = (page) => page.getByText("A rock lands on your head.").first();
  const wait = player.getByRole("button", { name: /^wait/i });
  const ended = ending(player).waitFor({ timeout: 0 }).then(() => true);
  for (let turn = 0; !(await Promise.race([ended, wait.tap()])); ++turn) {
    assert(turn < 500, "No rock fell.");
  }
  await ending(watcher).waitFor();

  const gold = Number(await player.locator('.stat:has(dt:text-is("Gold")) dd').textContent());
  const scores = () => scratch.sql("SELECT game, player, outcome, score FROM high_scores");
  await eventually(async () => (await scores()).length > 0);
  assert.deepEqual(await scores(), [{ game: "maze", player: "Ada", outcome: "lost", score: gold }]);
  assert.match(await scratch.output(["verify"]), /1 verified, 0 mismatched, 0 not checkable/);
});
