// What `gamehost serve` makes of its flags. A script stands where the server would, and prints what
// it is given, so these tests can name addresses that this machine does not have.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { buildFolder, run, Scratch } from "../support/scratch.js";

function install(t) {
  const scratch = new Scratch(t);
  const server = path.join(scratch.path, "lib/gamehost/gamehost-server");
  fs.cpSync(scratch.program, path.join(scratch.path, "bin/gamehost"));
  scratch.program = path.join(scratch.path, "bin/gamehost");
  fs.mkdirSync(path.dirname(server), { recursive: true });
  fs.writeFileSync(server, '#!/bin/sh\nprintf "[%s, %s]" "$1" "$PPID"\n', { mode: 0o755 });

  async function serve(...flags) {
    const { status, out, err } = await scratch.gamehost(["serve", ...flags]);
    assert.equal(status, 0, err);
    const [settings, parent] = JSON.parse(out);
    assert.equal(parent, process.pid, "The server must take the place of gamehost.");
    return { settings, err };
  }
  return { scratch, server, serve };
}

test("the server gets its folders, and by default only this machine", async (t) => {
  const { scratch, serve } = install(t);
  const root = fs.realpathSync(scratch.path);
  assert.deepEqual(await serve("--plugin-dir", "more games"), {
    settings: {
      root,
      data: scratch.data,
      plugin_dirs: [path.join(root, "more games")],
      address: "127.0.0.1",
      port: 8080,
      code: "",
      origin: "",
    },
    err: "",
  });
});

test("--listen takes what people type, and warns beyond loopback", async (t) => {
  const { serve } = install(t);
  for (const [typed, address, port, isWarned] of [
    ["9000", "127.0.0.1", 9000, false],
    [":9000", "127.0.0.1", 9000, false],
    ["0", "127.0.0.1", 0, false],
    ["LocalHost:65535", "127.0.0.1", 65535, false],
    ["127.0.0.2", "127.0.0.2", 8080, false],
    ["[0:0::1]:81", "::1", 81, false],
    ["[::]", "::", 8080, true],
    ["0.0.0.0:80", "0.0.0.0", 80, true],
    ["192.0.2.7:80", "192.0.2.7", 80, true],
  ]) {
    const { settings, err } = await serve("--listen", typed);
    const found = [settings.address, settings.port, err.includes("--code")];
    assert.deepEqual(found, [address, port, isWarned], typed);
  }
  const { settings, err } = await serve("--listen", "0.0.0.0", "--code", 'très "bien"');
  assert.deepEqual([settings.code, err], ['très "bien"', ""]);
});

test("--origin becomes what a browser sends", async (t) => {
  const { serve } = install(t);
  for (const typed of [
    "https://games.example.org/",
    "HTTPS://Games.Example.ORG:443",
    "http://games.example.org:80/",
    "http://games.example.org:443",
    "https://games.example.org:08443",
    "http://[2001:DB8:0::1]:8080",
  ]) {
    const { settings, err } = await serve("--origin", typed, "--code", "plum");
    assert.deepEqual([settings.origin, err], [new URL(typed).origin, ""]);
  }
  const { settings, err } = await serve("--origin", "https://example.org/games?a=b");
  assert.equal(settings.origin, "https://example.org");
  assert.match(err, /"\/games\?a=b" is left out[^]*--code/);
});

test("a value that cannot be used is explained", async (t) => {
  const { scratch } = install(t);
  for (const [flag, typed, words] of [
    ["--listen", "", /an address and a port/],
    ["--listen", "http://localhost:80", /an address and a port/],
    ["--listen", "::1", /brackets/],
    ["--listen", "[::1", /IP address/],
    ["--listen", "[127.0.0.1]:80", /IP address/],
    ["--listen", "10.1:80", /IP address/],
    ["--listen", "games.example.org:80", /IP address.*--origin/],
    ["--listen", "65536", /0 to 65535/],
    ["--listen", "localhost:", /0 to 65535/],
    ["--code", "", /empty/],
    ["--code", "plum\r", /control characters/],
    ["--code", "plum ", /space/],
    ["--code", "x".repeat(201), /200 bytes/],
    ["--origin", "ftp://example.org", /https:\/\//],
    ["--origin", "https://", /needs a host/],
    ["--origin", "https://bücher.example", /xn--/],
    ["--origin", "https://ada:plum@example.org", /password/],
    ["--origin", "https://example.org:0", /port 0/],
  ]) {
    const { status, out, err } = await scratch.gamehost(["serve", flag, typed]);
    assert.deepEqual([status, out], [2, ""], `${flag} ${typed}`);
    assert.match(err, words);
    assert(err.includes(flag), err);
  }
});

test("it refuses a kernel that lacks a part of the sandbox", async (t) => {
  const { scratch } = install(t);
  const olderKernel = path.join(buildFolder, "tests/fixtures/older_kernel");
  for (const lacking of ["landlock", "seccomp"]) {
    const words = [olderKernel, lacking, scratch.program, "serve"];
    const { status, out, err } = await run(words, { env: scratch.environment });
    assert.deepEqual([status, out], [1, ""]);
    assert.match(err, new RegExp(`needs the whole sandbox.*${lacking}`, "i"));
  }
});

test("without its server, it says how to get one", async (t) => {
  const { scratch, server } = install(t);
  fs.rmSync(server);
  const { status, err } = await scratch.gamehost(["serve"]);
  assert.equal(status, 1);
  assert.match(err, /scripts\/play serve.*GAMEHOST_BUILD_SERVER/);
});
