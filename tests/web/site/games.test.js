// Finding a game, setting it up and starting it.
import assert from "node:assert/strict";
import test from "node:test";

import { openPage, phone } from "../support/browser.js";
import { eventually } from "../support/lifetime.js";
import { startServer } from "../support/server.js";
import {
  button,
  chooseName,
  hasFocus,
  heading,
  link,
  region,
  startedRun,
  tabTo,
  winLamps,
} from "./steps.js";

test("a newcomer finds a dropped-in game and starts it by keyboard alone", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server);
  await page.goto("/");
  await tabTo(page, link(page, "Snake"));
  server.scratch.dropIn("pile");
  await link(page, "pile").waitFor();
  assert(await hasFocus(link(page, "Snake")));

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await eventually(() => hasFocus(heading(page, "pile")));
  assert.equal(await page.title(), "pile · gamehost");
  await tabTo(page, page.getByRole("radio", { name: "Medium" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(page, button(page, "Play"));
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Choose a name" }).waitFor();
  await page.keyboard.type("Ada\n");

  const { run } = await startedRun(page, server);
  assert.deepEqual([run.players[0], run.against, run.strength], ["Ada", "computer", "hard"]);
});

test("options are checked, reach the game, and are still set after going back", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, phone);
  await chooseName(page, "Ada");
  await link(page, "Games").tap();
  await link(page, "Minesweeper").scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  assert(scrolled > 0);
  await link(page, "Minesweeper").tap();

  const width = page.getByLabel("Width");
  await width.fill("31");
  await button(page, "Play with these options").tap();
  assert(await hasFocus(width), "The game takes 4 to 30.");
  await width.fill("12");
  await button(page, "Play with these options").tap();
  assert.equal((await startedRun(page, server)).frame.boards[0].width, 12);

  await page.goBack();
  assert.equal(await width.inputValue(), "12");
  await button(page, "Reset").tap();
  assert.equal(await width.inputValue(), "9");
  await page.goBack();
  await heading(page, "Pick a game").waitFor();
  await eventually(async () => (await page.evaluate(() => scrollY)) === scrolled);

  await button(region(page, "Your unfinished runs"), "Remove Minesweeper").tap();
  await button(page, "Remove it for good").tap();
  await region(page, "Your unfinished runs").waitFor({ state: "detached" });
});

test("an uploaded pack lists its levels, and Play takes the first that is left", async (t) => {
  const server = await startServer(t);
  server.scratch.dropIn("lamps");
  await winLamps(server.scratch, "Ada", 1);
  const page = await openPage(t, server);
  await chooseName(page, "Ada");
  await link(page, "Games").click();
  await link(page, "lamps").click();
  const upload = (name, buffer) =>
    page.getByLabel("Pack").setInputFiles({ name, buffer, mimeType: "text/plain" });

  await upload("huge.txt", Buffer.alloc(512 * 1024 + 1));
  await page.getByText("huge.txt is larger than the limit of 512 KiB").waitFor();
  await upload("mine.txt", Buffer.from(`*.\n**\n.....\n${"..\n".repeat(38)}`));
  await button(page, "1 Row *. won").waitFor();
  await page.getByText("Level 2 cannot be played: it has no dark lamp.").waitFor();
  await page.getByLabel("Levels to show").selectOption({ label: "Levels 41 to 41" });
  await button(page, "41 Row ..").waitFor();
  await button(page, "Play level 3").click();
  assert.equal((await startedRun(page, server)).frame.boards[0].width, 5);
});

test("a limited attempt is spent only after the player confirms it", async (t) => {
  const server = await startServer(t);
  const rules = ["--attempts", "1", "--until", "2999-01-01"];
  await server.scratch.output(["contest", "new", "week1", "2048", ...rules]);
  const page = await openPage(t, server);
  await chooseName(page, "Ada");
  await page.goto("/games/2048");
  const start = button(page, "Start an attempt: week1");
  const question = page.getByRole("dialog", { name: "Start your last attempt?" });

  await start.click();
  await button(question, "Cancel").click();
  await page.reload();
  await page.getByText(/^1 of 1 attempt left, until .*2999/).waitFor();
  await start.click();
  await button(question, "Start").click();
  await page.waitForURL(/\/runs\//);
  await page.goBack();
  await page.getByText("0 of 1 attempt left").waitFor();
  assert.equal(await start.count(), 0);
  await link(page, "Continue 2048, contest week1").waitFor();
});

test("rules keep their paragraphs, lists and columns, and stay text", async (t) => {
  const page = await openPage(t, await startServer(t));
  await page.goto("/nowhere");
  await heading(page, "Not found").waitFor();
  const markup = await page.evaluate(async (rules) => {
    const { layOutRules } = await import("/assets/site/rules.js");
    return layOutRules(rules).map((block) => block.outerHTML);
  }, "Be <b>bold</b>.\r\nWin.\n\n- one\n- two\nw     up\ns     down\n");
  assert.deepEqual(markup, [
    "<p>Be &lt;b&gt;bold&lt;/b&gt;.</p>",
    "<p>Win.</p>",
    "<ul><li>one</li><li>two</li></ul>",
    "<pre>w     up\ns     down</pre>",
  ]);
});
