// Names, the bot's token, and the code.
import assert from "node:assert/strict";
import test from "node:test";

import { assertAccessible, openPage, phone } from "../support/browser.js";
import { newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { button, chooseName, heading, startedRun } from "./steps.js";

test("a shared computer changes player, and must choose again once a name is freed", async (t) => {
  const server = await startServer(t);
  await newPlayer(server, "Cy");
  const page = await openPage(t, server);
  await chooseName(page, "Ada");
  const name = page.getByLabel("Name", { exact: true });

  await name.fill("cy");
  await name.press("Enter");
  await page.getByRole("alert").getByText("belongs to another browser").waitFor();
  await name.fill("Bob");
  await name.press("Enter");
  await button(page, "Ada").click();
  await heading(page, "Playing as Ada").waitFor();

  const [{ value: token }] = await page.context().cookies();
  assert(!(await page.content()).includes(token));
  await button(page, "Show my token").click();
  await page.getByText(token, { exact: true }).waitFor();

  await page.goto("/games/2048");
  await server.scratch.output(["player", "free", "Ada"]);
  await button(page, "Play").click();
  await name.fill("Dee");
  await name.press("Enter");
  assert.equal((await startedRun(page, server)).run.players[0], "Dee");
});

test("the code is asked for once, and the link then leads where it pointed", async (t) => {
  const server = await startServer(t, { flags: ["--code", "otter"] });
  const page = await openPage(t, server, phone);
  await page.goto("/games/2048?contest=week1");
  await page.getByLabel("Code").fill("beaver");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").waitFor();
  await assertAccessible(page);
  await page.getByLabel("Code").fill("otter");
  await page.keyboard.press("Enter");
  await button(page, "Start an attempt: week1").waitFor();
});
