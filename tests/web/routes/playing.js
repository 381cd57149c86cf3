// What the tests of the routes have in common: a place at a run, and the ways to be refused.
import assert from "node:assert/strict";

/** The shortest way to GridWorld's gold. */
export const wayToGold = [..."NWNNEENNWWN"];

export const asLines = (commands) => commands.map((command) => `${command}\n`).join("");

export const parseLines = (text) => text.trimEnd().split("\n").map(JSON.parse);

export const base64 = (text) => Buffer.from(text).toString("base64");

/** An array of what `make` gives for 0, 1 and so on, all made at once. */
export const many = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

/** A page's connection to a run, as its player or as a watcher. */
class Place {
  constructor(run, socket) {
    this.run = run;
    this.socket = socket;
  }

  /** The next frame at which the game waits for a person, or is over. */
  async settled() {
    this.latest = await this.socket.next(({ frame, waits }) => waits || frame?.over);
    return this.latest;
  }

  send(command) {
    this.socket.send({ type: "command", command });
  }

  /** Makes moves, and gives the frame that the last one leads to. */
  async move(...commands) {
    for (const command of commands) {
      this.send(command);
      await this.settled();
    }
    return this.latest.frame;
  }

  /** Makes the last moves, and gives the message that announces the score. */
  async finish(...commands) {
    await this.move(...commands);
    return this.socket.next("end");
  }

  /** Returns once the server has read all that was sent before. */
  async roundTrip() {
    this.socket.send({ type: "ping" });
    await this.socket.next("pong");
  }

  /** Every message of one type so far. */
  heard(type) {
    return this.socket.received.map(JSON.parse).filter((message) => message.type === type);
  }
}

/** Connects to a run. The place has the run's description as `about`, and a `latest` frame. */
export async function attend(client, run) {
  const place = new Place(run, await client.connect(`/page/runs/${run}`));
  place.about = await place.socket.next("run");
  place.latest = await place.socket.next("frame");
  return place;
}

/** Starts a run, and connects to it. */
export async function play(client, game, setup) {
  return attend(client, await client.startRun(game, setup));
}

/** Wins GridWorld, and gives the id of the score. */
export async function winGridWorld(client, setup) {
  return (await (await play(client, "gridworld", setup)).finish(...wayToGold)).score_id;
}

/** Sends a bot's commands one by one, and gives all its frames, the first one too. */
export async function playAsBot(socket, commands) {
  const frames = [await socket.next()];
  for (const command of commands) {
    socket.send(command);
    frames.push(await socket.next());
  }
  return frames;
}

/** Checks the status of an error, and that its message is whole sentences that match `words`. */
export function assertRefused({ status, text }, expectedStatus, words = /./) {
  assert.equal(status, expectedStatus, text);
  const { error } = JSON.parse(text);
  assert.match(error, /\.$/);
  assert.match(error, words);
}

/** The server's answer to a WebSocket that it should not open. */
export function refusalOf(connecting) {
  return connecting.then(
    () => assert.fail("The socket was opened."),
    (refusal) => (refusal.status ? refusal : Promise.reject(refusal)),
  );
}

/** Connects to a run that should show nothing, and gives the `closed` message. */
export async function turnedAway(client, run) {
  const socket = await client.connect(`/page/runs/${run}`);
  await socket.closed();
  const messages = socket.received.map(JSON.parse);
  assert.deepEqual(messages.map(({ type }) => type), ["closed"]);
  return messages[0];
}
