// Starts `gamehost serve`, does one thing with it, prints the answers as JSON and stops it.
//
//   get PATH                    Prints the body or, if the request is refused, its status.
//   play PATH                   Plays the lines of standard input as a bot, and prints each frame.
//   token                       Prints the token that the two below use, with no server.
//   begin NAME GAME COMMAND...  Claims a name, and leaves a run unfinished.
//   carry-on NAME               Prints the frame at which that run goes on.
//
// The last two use the pages' own routes, which may change. So this file follows today's server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { text } from "node:stream/consumers";

import { Socket } from "../web/support/socket.js";

const token = "0123456789abcdef".repeat(4);

function print(value) {
  console.log(JSON.stringify(value));
}

function asPlayer(path, name) {
  return `${path}?${new URLSearchParams({ name, token })}`;
}

/** The JSON of a request that has to succeed. With a body, it is a POST. */
async function ask(url, body) {
  const headers = { "Content-Type": "application/json" };
  const method = body ? "POST" : "GET";
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const json = await response.json();
  assert(response.ok, json.error);
  return json;
}

function connect(url, path) {
  return Socket.open(url.replace("http", "ws") + path);
}

async function get(url, path) {
  const response = await fetch(url + path);
  const json = await response.json();
  print(response.ok ? json : { status: response.status, has_error: "error" in json });
}

async function play(url, path) {
  const socket = await connect(url, path).catch(({ status }) => print({ status }));
  if (!socket) {
    return;
  }
  const closed = once(socket.raw, "close");
  let frame = await socket.next();
  print(frame);
  for (const command of (await text(process.stdin)).trimEnd().split("\n")) {
    if (!frame.over) {
      socket.send(command);
      frame = await socket.next();
      print(frame);
    }
  }
  const [code] = await closed;
  print({ closed: code });
}

async function begin(url, name, game, ...commands) {
  await ask(url + asPlayer("/page/player", name), { name });
  const { run } = await ask(url + asPlayer("/page/runs", name), { game });
  const socket = await connect(url, asPlayer(`/page/runs/${run}`, name));
  await socket.next("frame");
  for (const command of commands) {
    socket.send({ type: "command", command });
    await socket.next("frame");
  }
}

async function carryOn(url, name) {
  const { runs } = await ask(url + asPlayer("/page/player", name));
  const socket = await connect(url, asPlayer(`/page/runs/${runs[0].run}`, name));
  print((await socket.next("frame")).frame);
}

async function withServer(act, operands) {
  const server = spawn("gamehost", ["serve", "--listen", "127.0.0.1:0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "close");
  try {
    const [line] = await once(readline.createInterface(server.stdout), "line");
    await act(new URL(line).origin, ...operands);
  } finally {
    server.kill();
    await ended;
  }
}

const [verb, ...operands] = process.argv.slice(2);
if (verb === "token") {
  console.log(token);
} else {
  await withServer({ get, play, begin, "carry-on": carryOn }[verb], operands);
}
