// Leaderboards, as they change and on a projector.
import assert from "node:assert/strict";
import test from "node:test";

import { openPage } from "../support/browser.js";
import { eventually } from "../support/lifetime.js";
import { startServer } from "../support/server.js";
import { chooseName, hasFocus, hostileName, importScores, link, winLamps } from "./steps.js";

test("a leaderboard gains a score without losing the focus, and outlasts a restart", async (t) => {
  const server = await startServer(t);
  server.scratch.dropIn("lamps");
  await winLamps(server.scratch, "Ada", 3);
  await winLamps(server.scratch, "Ada", 4);
  const page = await openPage(t, server);
  await chooseName(page, "Ada");
  await page.goto("/scores/lamps");
  const players = () => page.locator("td.player").allTextContents();
  const replay = link(page, "Replay 3 by Ada");
  await replay.focus();

  await server.stop();
  await page.getByText("The connection is lost").waitFor();
  await winLamps(server.scratch, hostileName, 2);
  await server.start();
  await page.getByText(`New score: 2 by ${hostileName}, rank 1.`).waitFor();
  assert.deepEqual(await players(), [`${hostileName} new`, "Ada you", "Ada you"]);
  assert.equal(await page.getByText("The connection is lost").count(), 0);
  assert(await hasFocus(replay));
  assert.equal(await replay.getAttribute("href"), "/replays/1");

  await page.getByLabel("Standings").check();
  await eventually(async () => (await players()).length === 2);
  assert.equal(new URL(page.url()).search, "?standings=1");
  assert.deepEqual(await page.locator("td.attempts").allTextContents(), ["1", "2"]);
  await page.getByLabel("Contest").selectOption({ label: "Today’s game" });
  await page.getByText("No scores yet").waitFor();
});

test("a projector shows a whole class without scrolling", async (t) => {
  const server = await startServer(t);
  await importScores(server.scratch, 40);
  const page = await openPage(t, server, { viewport: { width: 1280, height: 720 } });
  await page.goto("/scores/wtk?standings=1&view=projector");
  await page.getByText("And 4 more").waitFor();
  assert.deepEqual(
    await page.locator("td.score").allTextContents(),
    Array.from({ length: 36 }, (_, index) => String(39 - index)),
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);

  await link(page, "Usual view").click();
  await page.getByText("Pupil 0", { exact: true }).waitFor();
  assert.equal(new URL(page.url()).search, "?standings=1");
});
