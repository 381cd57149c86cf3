// Playing by keys, mouse and touch.
import assert from "node:assert/strict";
import { test } from "node:test";

import { colourOf } from "../../../host/web/pages/play/palette.js";
import { assertAccessible, openPage, phone } from "../support/browser.js";
import { eventually } from "../support/lifetime.js";
import { startServer } from "../support/server.js";
import * as runs from "./runs.js";

const { answer, button, cell, corridor, heading, press, statusReads, toldOf, touch } = runs;

test("At a desktop", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server);
  const { start } = await runs.sitDown(page, server);
  const spoken = () => page.locator("main > [role=status]").textContent();

  await t.test("keys move, undo, redo and ask for a hint, and each move is read out", async () => {
    await start("sokoban", corridor);
    await press(page, "ArrowRight");
    await cell(page, "player", 3, 2).waitFor();
    assert.equal(
      await spoken(),
      "Moves: 1. You are in column 3, row 2. Up: wall. Down: wall. Left: floor. Right: box.",
    );
    await press(page, "Control+z");
    await cell(page, "player", 2, 2).waitFor();
    await press(page, "Control+Shift+z");
    await cell(page, "player", 3, 2).waitFor();
    // A search that a busy machine starves finds nothing, and may be asked again.
    await eventually(async () => {
      await press(page, "Control+.");
      await page.locator(".run-notices :is(.good, .warn)").waitFor();
      return page.locator(".is-hinted", { hasText: "right" }).isVisible();
    });
    await page.getByText("Assisted", { exact: true }).waitFor();
    await assertAccessible(page);
  });

  await t.test("a letter works by its position, and the browser keeps its chords", async () => {
    await start("sokoban", corridor);
    const isLeftAlone = (init) =>
      page.evaluate((key) => {
        const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
        return document.activeElement.dispatchEvent(event);
      }, init);
    assert(await isLeftAlone({ key: "r", code: "KeyR", ctrlKey: true }));
    assert(await isLeftAlone({ key: "Tab", code: "Tab" }));
    assert(!(await isLeftAlone({ key: "к", code: "KeyR" })));
    await cell(page, "player", 3, 2).waitFor();
    await statusReads(page, "Moves", "1");
  });

  await t.test("a key that quits asks first, and a hidden action has no button", async () => {
    await start("sokoban", corridor);
    await press(page, "Escape");
    await heading(page, "Paused").waitFor();
    assert.equal(await page.getByRole("button", { name: /restart|type a key/i }).count(), 0);
    // A browser reports that a dialog has closed only later, and a quick key comes before that.
    await page.getByRole("dialog").evaluate((dialog) => {
      dialog.close();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "q", bubbles: true }));
    });
    await heading(page, "End this game?").waitFor();
    await press(page, "Escape", "ArrowRight");
    await cell(page, "player", 3, 2).waitFor();
    await press(page, "q");
    await button(page, "End it").click();
    await heading(page, "Game over").waitFor();
  });

  await t.test("both buttons and the cursor click cells, and a hint marks one", async () => {
    await start("mines");
    await cell(page, "unseen", 1, 1).click({ button: "right" });
    await cell(page, "flag", 1, 1).waitFor();
    await press(page, "ArrowRight", "ArrowDown", "f");
    await cell(page, "flag", 2, 2).waitFor();
    await button(page, "Hint").click();
    await page.locator("[role=gridcell][aria-label^='hint: ']").first().waitFor();
    await cell(page, "unseen", 9, 9).click();
    await cell(page, "unseen", 9, 9).waitFor({ state: "detached" });
    assert.equal(await page.locator("[aria-label^='hint: ']").count(), 0);
  });

  await t.test("a hint of a click is green, and one of a second click is orange", async () => {
    const fillOf = (content) =>
      cell(page, `hint: ${content}`, 5, 5).evaluate((it) => it.style.getPropertyValue("--fill"));
    await start("mines");
    await button(page, "Hint").click();
    assert.equal(await fillOf("unseen"), colourOf("green"));
    await press(page, "f");
    await cell(page, "flag", 5, 5).waitFor();
    await button(page, "Hint").click();
    assert.equal(await fillOf("flag"), colourOf("orange"));
  });

  await t.test("playing again asks before it spends a limited attempt", async () => {
    await server.scratch.output(["contest", "new", "week1", "2048", "--attempts", "2"]);
    const first = await start("2048", { contest: "week1" });
    await press(page, "q");
    await button(page, "End it").click();
    await button(page, "Play again").click();
    await heading(page, "Start your last attempt?").waitFor();
    await button(page, "Start").click();
    await page.waitForURL((url) => !url.pathname.endsWith(first));
    await page.getByText("Contest week1", { exact: true }).waitFor();
  });

  await t.test("a story takes typed commands, and brings earlier ones back", async () => {
    runs.dropInLighthouse(server);
    await start("lighthouse");
    await answer(page, "east");
    await toldOf(page, "The shed smells of tar.");
    await answer(page, "take oil");
    await press(page, "ArrowUp", "ArrowUp");
    assert.equal(await page.getByLabel("Your command").inputValue(), "east");
    await toldOf(page, "You take the can of oil.");
    await assertAccessible(page);
  });

  await t.test("a reload and a restart of the server keep the whole story", async () => {
    const read = (lines) => page.locator(`.run-log ${lines}`).allTextContents();
    const story = await read("p");
    for (const interrupt of [() => {}, () => server.restart()]) {
      await interrupt();
      await page.reload();
      await page.locator(".move-controls").waitFor();
      assert.deepEqual(await read("p"), story);
      assert.deepEqual(await read(".echo"), ["east", "take oil"]);
    }
  });

  await t.test("a very large board draws only the cells around the player", async () => {
    await start("asteroids");
    const sizes = { "rows of": "100", columns: "200", "empty rows": "100" };
    for (const [question, size] of Object.entries(sizes)) {
      await toldOf(page, question);
      await answer(page, size);
    }
    const ship = page.locator("[role=gridcell][aria-label^=player]");
    const [seen, view] = [await ship.boundingBox(), page.viewportSize()];
    assert(seen.x > 0 && seen.x < view.width && seen.y > 0 && seen.y < view.height);
    assert.equal(await page.getByRole("grid").getAttribute("aria-colcount"), "200");
    assert((await page.locator("[role=gridcell]").count()) < (200 * 200) / 10);
  });

  await t.test("a real-time game starts paused, and pauses when the focus leaves", async () => {
    server.scratch.dropIn("ticker");
    await start("ticker");
    await button(page, "Play").click();
    await button(page, "Play").waitFor({ state: "hidden" });
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await button(page, "Play").waitFor();
  });
});

test("On a phone", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, { ...phone, colorScheme: "dark" });
  const { start } = await runs.sitDown(page, server);

  await t.test("a swipe is one move, and the pad, undo and the end take taps", async () => {
    await start("sokoban", corridor);
    const finger = await touch(page, cell(page, "player", 2, 2));
    for (const across of [40, 80, 120]) {
      await finger.move(across, 0);
    }
    await finger.lift();
    await button(page, "left").tap();
    await statusReads(page, "Moves", "2");
    await cell(page, "player", 2, 2).waitFor();
    await button(page, "Undo").tap();
    await cell(page, "player", 3, 2).waitFor();
    await button(page, "right").tap();
    await button(page, "right").tap();
    await heading(page, "You won").waitFor();
    await assertAccessible(page);
    await button(page, "Play again").tap();
    await cell(page, "player", 2, 2).waitFor();
  });

  await t.test("the pause menu takes a hidden action's key, and does not show it", async () => {
    await start("sokoban", corridor);
    await button(page, "right").tap();
    await statusReads(page, "Moves", "1");
    await button(page, "Pause menu").tap();
    await button(page, "Type a key").waitFor();
    assert.equal(await page.getByRole("button", { name: /restart/i }).count(), 0);
    await button(page, "Type a key").tap();
    await page.keyboard.insertText("z");
    await page.getByText('The game has no use for "z" now.').waitFor();
    await page.keyboard.insertText("n");
    await statusReads(page, "Moves", "0");
  });

  await t.test("a long press is the second click alone, and the two can be swapped", async () => {
    await start("mines");
    const finger = await touch(page, cell(page, "unseen", 1, 1));
    await cell(page, "flag", 1, 1).waitFor();
    await finger.lift();
    await button(page, "flag").tap();
    await cell(page, "unseen", 2, 1).tap();
    await cell(page, "flag", 2, 1).waitFor();
    await statusReads(page, "Mines left", "8");
    assert.equal(await page.locator(".run-notices .bad").count(), 0);
    await assertAccessible(page);
  });

  await t.test("a button that is held repeats in real time", async () => {
    await start("blocks");
    const finger = await touch(page, button(page, "left"));
    await page.locator("[role=gridcell][aria-label^='player, column 1,']").first().waitFor();
    await finger.lift();
  });

  await t.test("the board and its controls are on one screen, either way up", async () => {
    await start("erebor");
    await button(page, "Show the whole board").tap();
    for (const [width, height] of [[640, 360], [360, 640]]) {
      await page.setViewportSize({ width, height });
      const fits = (parts) =>
        parts
          .map((part) => part.getBoundingClientRect())
          .every((box) => box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight);
      await eventually(() => page.locator("[role=grid], main button").evaluateAll(fits));
    }
  });
});
