// What the tests of a run's page share.
import fs from "node:fs";
import path from "node:path";

import { newPlayer } from "../support/client.js";
import { eventually } from "../support/lifetime.js";
import { buildFolder } from "../support/scratch.js";

/** Makes the browser of `page` that of a new player. `start` opens a new run of theirs in it. */
export async function sitDown(page, server, name = "Ada") {
  const player = await newPlayer(server, name);
  const { url } = server;
  const cookies = [...player.cookies].map(([key, value]) => ({ name: key, value, url }));
  await page.context().addCookies(cookies);
  await page.addInitScript((stored) => localStorage.setItem("gamehost.name", stored), name);
  return {
    async start(game, setup) {
      const run = await player.startRun(game, setup);
      await page.goto(`/runs/${run}`);
      await page.locator(".move-controls").waitFor();
      return run;
    },
  };
}

export function dropInLighthouse(server) {
  const library = fs.readFileSync(path.join(buildFolder, "examples/lighthouse.so"));
  server.scratch.dropIn("lighthouse", library);
}

/** The setup of a game whose option `pack` is a file with this text. */
export const withPack = (text) => ({ files: { pack: Buffer.from(text).toString("base64") } });

/** A level of Sokoban that three steps to the right win. The player starts in column 2. */
export const corridor = withPack("#######\n#@ $ .#\n#######\n");

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A cell, by what a screen reader calls it. */
export const cell = (page, content, column, row) =>
  page.locator(`[role=gridcell][aria-label="${content}, column ${column}, row ${row}"]`);

export const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/** Waits until the page shows a message that has `text` in it. */
export function toldOf(page, text) {
  return page.locator(".run-news").getByText(text).first().waitFor();
}

/** Waits until the status value `name` reads `text`. */
export function statusReads(page, name, text) {
  const value = page.locator(`.stat:has(dt:text-is("${name}")) dd`);
  return eventually(async () => (await value.textContent()) === text);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

export async function answer(page, text) {
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

/** Puts a finger on the middle of `locator`. It can then be moved by some pixels, and lifted. */
export async function touch(page, locator) {
  const box = await locator.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x, y }]);
  return {
    move: (across, down) => send("touchMove", [{ x: x + across, y: y + down }]),
    lift: () => send("touchEnd", []),
  };
}
