// What the tests of the site's pages do again and again.
import fs from "node:fs";
import path from "node:path";

import { Client } from "../support/client.js";

/** A name that would run a script, were it ever read as markup. */
export const hostileName = "<img src=x onerror=a()>";

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

export function link(scope, name) {
  return scope.getByRole("link", { name, exact: true });
}

export function region(page, name) {
  return page.getByRole("region", { name, exact: true });
}

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true, level: 1 });
}

/** Chooses a name on the player's page, and stays there. */
export async function chooseName(page, name) {
  await page.goto("/player");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await heading(page, `Playing as ${name}`).waitFor();
}

/** Presses Tab until `target` has the focus. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; ++presses) {
    if (await hasFocus(target)) {
      return;
    }
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${target}.`);
}

export function hasFocus(target) {
  return target.evaluate((node) => node === document.activeElement);
}

/** Waits for the page to go to a run, and gives what a watcher is told of it. */
export async function startedRun(page, server) {
  await page.waitForURL(/\/runs\//);
  const socket = await new Client(server).connect(`/page${new URL(page.url()).pathname}`);
  return { run: await socket.next("run"), frame: (await socket.next("frame")).frame };
}

/** Wins the game `lamps`, which must have been dropped in, with a score of `moves`. */
export async function winLamps(scratch, name, moves, flags = []) {
  const pack = path.join(scratch.path, "pack.txt");
  fs.writeFileSync(pack, "*.\n");
  const words = ["play", "lamps", "--ui", "json", "--name", name, "--set", `pack=${pack}`];
  await scratch.output([...words, ...flags], `${"light 1\n".repeat(moves - 1)}light 2\n`);
}

/** Stores `count` scores of the game `wtk`, each under a name of its own. */
export async function importScores(scratch, count) {
  const file = path.join(scratch.path, "scores.txt");
  const lines = Array.from({ length: count }, (_, index) => `Pupil ${index}\t${index}\n`);
  fs.writeFileSync(file, lines.join(""));
  await scratch.output(["import", "wtk", file]);
}
