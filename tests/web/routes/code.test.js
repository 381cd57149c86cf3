// --code: nothing is served without the word.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";

import { Client } from "../support/client.js";
import { eventually } from "../support/lifetime.js";
import { startServer } from "../support/server.js";
import { assertRefused, many, refusalOf, winGridWorld } from "./playing.js";

const code = "plum & pear";
const given = `code=${encodeURIComponent(code)}`;
const startGuarded = (t) => startServer(t, { flags: ["--code", code] });

async function admitted(server) {
  const client = new Client(server);
  assert.equal((await client.get(`/?${given}`)).status, 303);
  return client;
}

test("without the code, a page asks for it and every other route refuses", async (t) => {
  const client = new Client(await startGuarded(t));
  for (const page of ["/", "/games/2048", "/scores?code=plum", "/nowhere"]) {
    const { status, text } = await client.get(page);
    assert.equal(status, 403);
    assert.match(text, /<input[^>]*name="code"/);
    assert.doesNotMatch(text, /<script|\{message\}|plum/);
  }
  const reads = ["games", "player", "runs", "pictures/2048", "scores/2048", "replays/1"];
  const routes = ["/api/games", "/api/scores/2048", "/api/games?code=", "/assets/main.js"];
  for (const route of [...routes, ...reads.map((read) => `/page/${read}`)]) {
    assertRefused(await client.get(route), 403, /code/);
  }
  for (const route of ["/page/player", "/page/runs", "/page/levels"]) {
    assertRefused(await client.post(route, { name: "Ada", game: "sokoban" }), 403, /code/);
  }
  for (const route of ["/api/play/2048?name=Bot", "/page/runs/0"]) {
    assertRefused(await refusalOf(client.connect(route)), 403, /code/);
  }
  assert.equal(client.cookies.size, 0);
});

test("the page that asks for the code may use its own style and no other", async (t) => {
  const { headers, text } = await new Client(await startGuarded(t)).get("/");
  const [, style] = text.match(/<style>(.*)<\/style>/s);
  const hash = createHash("sha256").update(style).digest("base64");
  assert(headers["content-security-policy"].includes(`style-src 'sha256-${hash}';`));
});

test("the code is given once, and the link goes on without it", async (t) => {
  const server = await startGuarded(t);
  const client = new Client(server);
  const { status, headers } = await client.get(`/runs/1?invite=abc&${given}`);
  assert.deepEqual([status, headers.location], [303, "/runs/1?invite=abc"]);
  assert.match(headers["set-cookie"][0], /HttpOnly/);
  assert.doesNotMatch(headers["set-cookie"][0], /plum/);

  await server.restart();
  client.name = (await client.json("/page/player", { name: "Ada" })).name;
  assert.equal(await winGridWorld(client), 1);
});

test("the form takes the code as a phone types it, and keeps the rest of the link", async (t) => {
  const client = new Client(await startGuarded(t));
  const form = { "Content-Type": "application/x-www-form-urlencoded" };
  assert.equal((await client.post("/runs/1?invite=abc", "code=plum", form)).status, 403);
  const { status, headers } = await client.post("/runs/1?invite=abc", "code=Plum+%26+pear+", form);
  assert.deepEqual([status, headers.location], [303, "/runs/1?invite=abc"]);
  assert.equal((await client.get("/")).status, 200);
});

test("the link that follows the code never leads to another site", async (t) => {
  const client = new Client(await startGuarded(t));
  for (const path of ["//example.org/", "/\\example.org/", "/%2Fexample.org", "/%0d%0aX:%20y"]) {
    const { headers } = await client.get(`${path}?${given}`);
    assert.equal(new URL(headers.location ?? "/", client.server.url).origin, client.server.url);
    assert.equal(headers.x, undefined);
  }
});

test("a bot gives the code with each request", async (t) => {
  const bot = new Client(await startGuarded(t));
  assert.deepEqual(await bot.json(`/api/scores/2048?${given}`), []);
  assert.equal((await (await bot.connect(`/api/play/2048?name=Bot&${given}`)).next()).over, false);
});

test("a new code shuts out those who had the old one", async (t) => {
  const first = await startGuarded(t);
  const client = await admitted(first);
  await first.stop();
  client.server = await startServer(t, { scratch: first.scratch, flags: ["--code", "quince"] });
  assertRefused(await client.get("/api/games"), 403);
});

test("a class at one address can each mistype the code", async (t) => {
  const server = await startGuarded(t);
  const mistyped = await many(40, async () => (await new Client(server).get("/?code=plun")).status);
  assert.deepEqual(new Set(mistyped), new Set([403]));
  await many(100, () => admitted(server));
});

test("guessing is stopped, but those who are in carry on, and others wait a moment", async (t) => {
  const server = await startGuarded(t);
  const inside = await admitted(server);
  const guesser = new Client(server);
  const guess = (word) => guesser.get(`/api/scores/2048?code=${encodeURIComponent(word)}`);
  const first = await many(60, guess);
  assert(first.every(({ status }) => status === 403));

  // A guess is allowed each second, so a slow machine may need several tries to meet the limit.
  await eventually(async () => (await many(5, guess)).some(({ status }) => status === 429));
  // If the right word were let through now, the limit would stop no guessing.
  await eventually(async () => (await guess("x")) && (await guess(code)).status === 429);
  assert.equal((await inside.get("/api/scores/2048")).status, 200);
  await eventually(async () => (await guess(code)).status === 200);
});

/** The status of a try at the code, from a client for which a proxy has forwarded it. */
async function tryFrom(server, forwardedFor, query = "code=x") {
  const headers = { "X-Forwarded-For": forwardedFor };
  return (await new Client(server).get(`/assets/main.js?${query}`, headers)).status;
}

test("behind a proxy, one who guesses does not keep the others out", async (t) => {
  const flags = ["--code", code, "--origin", "https://games.example.org"];
  const server = await startServer(t, { flags });
  // What comes before the last address is the client's own word.
  const guess = (index) => tryFrom(server, `192.0.2.${index}, 198.51.100.1`);
  await eventually(async () => (await many(70, guess)).includes(429));
  const others = await many(20, (index) => tryFrom(server, `192.0.2.${index}`, given));
  assert.deepEqual(new Set(others), new Set([200]));
});

test("made-up clients gain no guesses, or ten times as many with --origin", async (t) => {
  const origin = ["--origin", "https://games.example.org"];
  for (const [flags, guessers] of [[[], 1], [origin, 10]]) {
    const server = await startServer(t, { flags: ["--code", code, ...flags] });
    const began = performance.now();
    const statuses = [];
    await eventually(async () => {
      statuses.push(...(await many(50, (index) => tryFrom(server, `${statuses.length + index}`))));
      return statuses.includes(429);
    });
    const guesses = statuses.filter((status) => status === 403).length / guessers;
    assert(guesses >= 60 && guesses <= 61 + (performance.now() - began) / 1000, String(guesses));
  }
});
