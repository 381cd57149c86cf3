// What keeps other sites out: Host, Origin and the Content-Security-Policy.
import assert from "node:assert/strict";
import test from "node:test";

import { Client, newPlayer } from "../support/client.js";
import { startServer } from "../support/server.js";
import { assertRefused, refusalOf } from "./playing.js";

test("a Host that someone else could point at this machine is refused", async (t) => {
  const server = await startServer(t);
  const client = new Client(server);
  for (const name of ["localhost", "LOCALHOST", "127.0.0.1", "[::1]"]) {
    assert.equal((await client.get("/", { Host: `${name}:${server.port}` })).status, 200, name);
  }
  const others = ["example.org", "localhost.example.org", "127.0.0.1.example.org", "a@localhost"];
  for (const name of others) {
    const headers = { Host: `${name}:${server.port}` };
    assertRefused(await client.get("/api/games", headers), 403);
    assertRefused(await refusalOf(client.connect("/api/play/2048?name=Bot", headers)), 403);
    assert.equal((await client.get("/", headers)).status, 403);
  }
});

test("another site's page can neither post nor open a socket", async (t) => {
  const server = await startServer(t);
  const ada = await newPlayer(server, "Ada");
  const run = await ada.startRun("2048");
  const otherPort = `http://127.0.0.1:${server.port - 1}`;
  for (const Origin of ["http://example.org", "null", otherPort, `${server.url}.example.org`]) {
    assertRefused(await ada.post("/page/player", { name: "Eve" }, { Origin }), 403);
    assertRefused(await ada.post(`/page/runs/${run}/remove`, {}, { Origin }), 403);
    for (const route of [`/page/runs/${run}`, "/api/play/2048?name=Bot"]) {
      assertRefused(await refusalOf(ada.connect(route, { Origin })), 403);
    }
  }
  await (await ada.connect(`/page/runs/${run}`, { Origin: server.url })).next("frame");
  assert.deepEqual((await ada.json("/page/player")).names, ["Ada"]);
});

test("--origin admits the public name, and makes cookies secure under https", async (t) => {
  const Origin = "https://games.example.org";
  const client = new Client(await startServer(t, { flags: ["--origin", `${Origin}/`] }));
  const claim = (headers) => client.post("/page/player", { name: "Ada" }, headers);

  const Host = "games.example.org";
  assert.match((await claim({ Origin, Host })).headers["set-cookie"][0], /; Secure/);
  // A proxy may send its upstream's address as the Host.
  assert.equal((await claim({ Origin })).status, 200);
  assertRefused(await claim({ Origin: "http://games.example.org", Host }), 403);
  assertRefused(await claim({ Origin: "https://example.org", Host }), 403, /"https:.*origin/);
  assertRefused(await claim({ Origin, Host: "example.org" }), 403);
});

test("every response has a strict policy, and none is shared with other sites", async (t) => {
  const client = new Client(await startServer(t));
  for (const path of ["/", "/nowhere", "/assets/icon.svg", "/api/scores/2048", "/api/nothing"]) {
    const { headers } = await client.get(path);
    assert.deepEqual(headers["content-security-policy"].split("; ").sort(), [
      "base-uri 'none'",
      "connect-src 'self'",
      "default-src 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
      "img-src 'self'",
      "script-src 'self'",
      "style-src 'self'",
    ]);
    assert.equal(headers["x-content-type-options"], "nosniff");
    // A link can hold an invitation.
    assert.equal(headers["referrer-policy"], "same-origin");
    assert.equal(headers["access-control-allow-origin"], undefined);
  }
});
