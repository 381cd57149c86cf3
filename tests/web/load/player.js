// One player of the crowd, who sends what a page sends.
import assert from "node:assert/strict";

import { newPlayer } from "../support/client.js";

const commandsOfGame = {
  2048: ["left", "down", "right", "up"],
  blocks: ["left", "rotate", "right", "right", "down", "left", "down", "drop"],
};

const pingMs = 2000;

export class Player {
  /** The id and value of each score that the server has announced. */
  scores = [];
  #client;
  #game;
  #socket;
  #tickMs;
  #frame;

  /** Claims a name and starts a run. */
  static async join(server, name, game) {
    const player = new Player();
    player.#client = await newPlayer(server, name);
    player.#game = game;
    await player.#connect(await player.#client.startRun(game));
    return player;
  }

  /** Plays one game after another until `period` ends, which leaves a run open. */
  async play(period, { commands, ticks, changes }) {
    const pinging = setInterval(() => this.#socket.send({ type: "ping" }), pingMs).unref();
    while (!period.isOver) {
      if (this.#tickMs > 0) {
        this.#timeTicks(period, ticks);
      }
      // Games end at different times, so that scores are stored and runs started all along.
      let movesLeft = 1 + Math.floor(Math.random() * 300);
      await period.repeat(commands, async () => {
        await this.#move(movesLeft);
        movesLeft -= 1;
        return movesLeft > 0 && !this.#frame.over;
      });
      if (movesLeft > 0 && !this.#frame.over) {
        break;
      }
      const ended = performance.now();
      await this.finish();
      this.#socket.send({ type: "again" });
      const { run, message } = await this.#socket.next(({ type }) => /next|notice/.test(type));
      assert(run, message);
      await this.#connect(run);
      period.record(changes, ended);
    }
    clearInterval(pinging);
  }

  /** Leaves the game, and waits for its score. */
  async finish() {
    if (!this.#frame.over) {
      this.#socket.send({ type: "leave" });
      await this.#nextFrame(({ frame }) => frame.over);
    }
    const { score_id: id } = await this.#socket.next("end");
    this.scores.push({ id, player: this.#client.name, score: this.#frame.score.value });
  }

  async #connect(run) {
    this.#socket?.raw.close();
    this.#socket = await this.#client.connect(`/page/runs/${run}`);
    this.#tickMs = (await this.#socket.next("run")).game.tick_period_ms;
    await this.#nextFrame(() => true);
  }

  async #move(number) {
    const commands = commandsOfGame[this.#game];
    this.#socket.send({ type: "command", command: commands[number % commands.length] });
    await this.#nextFrame(({ command, frame }) => command !== null || frame.over);
    this.#socket.forgetRead();
  }

  async #nextFrame(wanted) {
    this.#frame = (await this.#socket.next((each) => each.type === "frame" && wanted(each))).frame;
  }

  /** A tick's frame is due one tick after the frame before it, at the latest. */
  #timeTicks(period, samples) {
    let latest = NaN;
    this.#socket.raw.on("message", (message) => {
      if (message.includes('"cause":"tick"')) {
        period.record(samples, latest + this.#tickMs);
      }
      if (message.includes('"type":"frame"')) {
        latest = performance.now();
      }
    });
  }
}
