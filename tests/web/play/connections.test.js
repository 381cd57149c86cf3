// Runs that outlast their connection, runs that others join or watch, and replays.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, openPage } from "../support/browser.js";
import { startServer } from "../support/server.js";
import * as runs from "./runs.js";

const { button, cell, corridor, heading, press, statusReads, toldOf } = runs;

test("With two browsers", async (t) => {
  const server = await startServer(t);
  const ada = await openPage(t, server);
  const other = await openPage(t, server, { colorScheme: "dark" });
  const { start } = await runs.sitDown(ada, server);

  await t.test("a watcher follows a link, sees each move and cannot make one", async () => {
    await start("sokoban", corridor);
    await button(ada, "Let others watch").click();
    await other.goto(await ada.getByLabel("Link for watching").inputValue());
    await press(ada, "Escape");
    await other.getByText("Watching Ada").waitFor();
    await press(other, "ArrowRight", "r");
    await press(ada, "ArrowRight");
    await cell(other, "player", 3, 2).waitFor();
    assert.equal(await button(other, "right").count(), 0);
    await press(ada, "ArrowRight", "ArrowRight");
    await heading(other, "Ada won").waitFor();
    await statusReads(other, "Moves", "3");
  });

  await t.test("the replay has a slider, steps, and plays to the end", async () => {
    await other.getByRole("link", { name: "Replay" }).click();
    const slider = other.getByRole("slider", { name: "Step" });
    await slider.fill("1");
    await cell(other, "player", 3, 2).waitFor();
    await button(other, "Step back").click();
    await cell(other, "player", 2, 2).waitFor();
    await press(other, ".", ".");
    await cell(other, "player", 4, 2).waitFor();
    assert.equal(await slider.inputValue(), "2");
    await assertAccessible(other);
    await other.getByLabel("Speed").selectOption("64");
    await button(other, "Play").click();
    await toldOf(other, "Ada won. Score: 3.");
  });

  await t.test("a friend takes the second seat by a link, and they take turns", async () => {
    await start("four", { against: "friend" });
    // A page on plain http has no such interface.
    await ada.evaluate(() => delete Navigator.prototype.clipboard);
    await button(ada, "Copy").click();
    await ada.getByText("Copied.").waitFor();
    await other.goto(await ada.getByLabel("Invitation link").inputValue());
    await other.getByLabel("Name", { exact: true }).fill("Bob");
    await press(other, "Enter");
    await toldOf(ada, "Bob has taken the second seat.");
    await toldOf(other, "Ada's turn.");
    assert.equal(new URL(other.url()).search, "");
    await press(other, "7");
    await toldOf(other, "It is not your turn.");

    for (const row of [6, 5, 4]) {
      await press(ada, "1");
      await toldOf(other, /^Your turn/);
      await cell(other, "floor", 2, row).click();
      await toldOf(other, "Ada's turn.");
    }
    await assertAccessible(other);
    await press(ada, "1");
    await heading(ada, "Red wins").waitFor();
    await heading(other, "Red wins").waitFor();
  });

  await t.test("the computer replies", async () => {
    await start("four", { against: "computer", strength: "easy" });
    await press(ada, "4");
    await toldOf(ada, /^The computer played \d\. Your turn\.$/);
  });

  await t.test("a game's text and a player's stay text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    await start("sokoban", runs.withPack(`#####\n#@$.#\n#####\nTitle: ${markup}\n`));
    await heading(ada, `Level 1: ${markup}`).waitFor();
    assert.equal(await ada.locator("main img").count(), 0);
    runs.dropInLighthouse(server);
    await start("lighthouse");
    await runs.answer(ada, markup);
    await toldOf(ada, markup);
    assert.equal(await ada.locator("main img").count(), 0);
  });

  await t.test("a reload, and a server that is killed, come back to the same move", async () => {
    await start("sokoban", corridor);
    await press(ada, "ArrowRight");
    await cell(ada, "player", 3, 2).waitFor();
    await ada.reload();
    await cell(ada, "player", 3, 2).waitFor();
    await press(ada, "ArrowRight");
    await cell(ada, "player", 4, 2).waitFor();

    await server.kill();
    const trouble = ada.getByRole("alert").filter({ hasText: /\S/ });
    await trouble.waitFor();
    await press(ada, "ArrowLeft");
    await toldOf(ada, "That was not sent.");
    await server.start();
    await trouble.waitFor({ state: "detached" });
    await press(ada, "ArrowRight");
    await heading(ada, "You won").waitFor();
    await statusReads(ada, "Moves", "3");
  });

  await t.test("a game that fails can be tried again from before the fault", async () => {
    server.scratch.dropInMischief();
    await start("mischief");
    await press(ada, "s", "c");
    await heading(ada, "The game has failed").waitFor();
    await button(ada, "Try again").click();
    await button(ada, "step").click();
    await toldOf(ada, "Count: 2");
  });

  await t.test("a link to no run says so", async () => {
    await other.goto("/runs/0123456789abcdef");
    await heading(other, "No longer in play").waitFor();
    await other.getByRole("link", { name: "See the games" }).waitFor();
    await assertAccessible(other);
  });
});
