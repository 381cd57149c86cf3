// Chromium, driven by Playwright. The tests of a file share one, and each page has its own cookies.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { atEnd, patienceMs } from "./lifetime.js";

/** Options for `openPage`: the narrowest screen that the pages are made for, with touch. */
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The browser outlives its last page by this long, in case the next test wants it. */
const lingerMs = 1500;

let browser = null;
let openPages = 0;
let lingering;

function launch() {
  const executablePath = process.env.PATH.split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  assert(executablePath, "There is no chromium on PATH. scripts/test installs it.");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--no-first-run",
    ],
  });
}

function borrowBrowser(t) {
  clearTimeout(lingering);
  openPages += 1;
  atEnd(t, () => {
    openPages -= 1;
    if (openPages === 0) {
      lingering = setTimeout(() => {
        browser.then((launched) => launched.close());
        browser = null;
      }, lingerMs);
    }
  });
  browser ??= launch();
  return browser;
}

/** Gives a list that gains each uncaught error, missing asset and breach of the CSP. */
async function watchForProblems(context) {
  const problems = [];
  context.on("weberror", (thrown) => problems.push(thrown.error().stack || `${thrown.error()}`));
  context.on("response", (response) => {
    if (response.status() === 404 && response.url().includes("/assets/")) {
      problems.push(`${response.url()} is missing.`);
    }
  });
  await context.exposeFunction("reportViolation", (problem) => problems.push(problem));
  await context.addInitScript(() => {
    document.addEventListener("securitypolicyviolation", (event) => {
      const place = `${event.sourceFile}:${event.lineNumber}`;
      window.reportViolation(`${event.violatedDirective} blocked ${event.blockedURI} at ${place}`);
    });
  });
  return problems;
}

/**
 * A blank page, as in a browser of its own, whose `goto` takes a path on `server`. The test `t`
 * fails if the page has a problem. `options` are those of Playwright's `newContext`, such as
 * `colorScheme`, or `phone`.
 */
export async function openPage(t, server, options = {}) {
  const context = await (await borrowBrowser(t)).newContext({ baseURL: server.url, ...options });
  context.setDefaultTimeout(patienceMs);
  const problems = await watchForProblems(context);
  atEnd(t, async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  return context.newPage();
}

/** Fails if axe finds any fault in the page as it stands. */
export async function assertAccessible(page) {
  // The CSP would refuse a script element, but does not apply to what the debugger evaluates.
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(axe.source);
  }
  // Preloading would copy imported styles into style elements, which the CSP reports.
  const options = { preload: false, resultTypes: ["violations"] };
  const { violations } = await page.evaluate((given) => window.axe.run(given), options);
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  assert.deepEqual(faults, []);
}
