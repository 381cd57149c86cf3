// Every page under axe, with a hostile name on it.
import assert from "node:assert/strict";
import test from "node:test";

import { assertAccessible, openPage, phone } from "../support/browser.js";
import { newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { chooseName, hostileName, winLamps } from "./steps.js";

/** Each page, and some text that it has once it is complete. */
const pages = [
  ["/", "Playing now"],
  ["/games/lamps", "Play level"],
  ["/games/four", "Top scores"],
  ["/scores", "week1"],
  ["/scores/lamps", "Lamps scores"],
  ["/scores/lamps?view=projector", "Usual view"],
  ["/watch", "<b>Bob</b>"],
  ["/player", "For a bot"],
  ["/games/nothing", "This server has no such game."],
];

const screens = [
  { colorScheme: "light", viewport: phone.viewport },
  { colorScheme: "dark", viewport: { width: 1280, height: 720 } },
];

test("every page is accessible, fits a phone, and keeps a name as text", async (t) => {
  const server = await startServer(t);
  server.scratch.dropIn("lamps");
  await winLamps(server.scratch, hostileName, 2);
  await server.scratch.output(["contest", "new", "week1", "four", "--until", "2999-01-01"]);
  const bob = await newPlayer(server, "<b>Bob</b>");
  await (await bob.connect(`/page/runs/${await bob.startRun("2048")}`)).next("frame");
  const page = await openPage(t, server, { reducedMotion: "reduce" });
  await chooseName(page, hostileName);

  for (const [path, text] of pages) {
    // Going through the history keeps axe loaded, which saves most of this test's time.
    await page.evaluate((url) => {
      history.pushState(null, "", url);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await page.getByText(text).first().waitFor();
    assert.equal(await page.locator("main img, bdi *").count(), 0, path);
    for (const { colorScheme, viewport } of screens) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await assertAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, viewport.width, path);
    }
  }
});
