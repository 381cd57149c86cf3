// Plays a replay's steps on a screen, with a slider, pausing, stepping and a speed.

import { messageOf } from "../api.js";
import { element, fill } from "../dom.js";
import { icon, iconButton } from "./icons.js";
import { headlineOf, promptOf } from "./screen.js";

/** @import { ReplaySteps } from "./replay_steps.js" */
/** @import { Screen } from "./screen.js" */
/** @import { ReplayPart, ReplayStep, Step } from "./types.js" */

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** Steps that would be on show for less than this are passed over. */
const shortestHoldMs = 16;

/** After a jump, the text of this many earlier steps is shown again. */
const retoldSteps = 30;

/**
 * @param {ReplayStep} step
 * @returns {Step}
 */
function stepOf({ frame, command }) {
  return { frame, command, cause: command === null ? "tick" : "command" };
}

export class ReplayPlayer {
  #toggle = iconButton("play", "Play", () => this.toggle());
  /** @type {HTMLInputElement} */
  #slider = element("input", {
    type: "range",
    min: 0,
    value: 0,
    "aria-label": "Step",
    oninput: () => this.seek(this.#slider.valueAsNumber),
  });
  #counter = element("span", { class: "replay-counter soft" });
  #speed = element(
    "select",
    { "aria-label": "Speed", onchange: () => this.changeSpeed(0) },
    speeds.map((speed) => element("option", { value: speed, selected: speed === 1 }, `${speed}×`)),
  );
  element = element(
    "div",
    { class: "replay-controls" },
    this.#slider,
    iconButton("previous", "Step back", () => this.step(-1), "←"),
    this.#toggle,
    iconButton("next", "Step forward", () => this.step(1), "→"),
    this.#counter,
    this.#speed,
  );

  #screen;
  #steps;
  #replay;
  #wanted = 0;
  #shown = -1;
  #isPlaying = false;
  #isFetching = false;
  #timer = 0;

  /**
   * @param {Screen} screen
   * @param {ReplaySteps} steps
   * @param {Pick<ReplayPart, "game" | "score" | "total">} replay
   */
  constructor(screen, steps, replay) {
    this.#screen = screen;
    this.#steps = steps;
    this.#replay = replay;
    this.#slider.max = String(replay.total);
    this.#toggle.classList.add("primary");
    screen.news.begin(replay.game.transcript);
  }

  play() {
    this.#setPlaying(true);
    this.#goTo(this.#wanted === this.#replay.total ? 0 : this.#wanted);
  }

  pause() {
    this.#setPlaying(false);
  }

  toggle() {
    if (this.#isPlaying) {
      this.pause();
    } else {
      this.play();
    }
  }

  /** @param {number} number */
  seek(number) {
    this.pause();
    this.#goTo(Math.max(0, Math.min(number, this.#replay.total)));
  }

  /** @param {number} count */
  step(count) {
    this.seek(this.#wanted + count);
  }

  /** @param {number} doublings */
  changeSpeed(doublings) {
    const index = this.#speed.selectedIndex + doublings;
    this.#speed.selectedIndex = Math.max(0, Math.min(index, speeds.length - 1));
    if (this.#isPlaying) {
      this.#goTo(this.#wanted);
    }
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.#isPlaying = isPlaying;
    this.#toggle.ariaLabel = isPlaying ? "Pause" : "Play";
    this.#toggle.title = `${this.#toggle.ariaLabel} (Space)`;
    fill(this.#toggle, icon(isPlaying ? "pause" : "play"));
  }

  /** @param {number} number */
  #goTo(number) {
    clearTimeout(this.#timer);
    this.#wanted = number;
    this.#slider.value = String(number);
    this.#counter.textContent = `${number} / ${this.#replay.total}`;
    const step = this.#steps.at(number);
    this.#screen.boards.element.ariaBusy = String(!step);
    if (!step) {
      this.#counter.textContent = "Loading…";
      void this.#fetchWanted();
      return;
    }
    if (number === this.#replay.total) {
      this.pause();
    }
    if (number !== this.#shown) {
      this.#show(number, step);
    }
    if (this.#isPlaying) {
      this.#scheduleNext();
    }
  }

  /** Only one request is out at a time, however far the slider is dragged meanwhile. */
  async #fetchWanted() {
    if (this.#isFetching) {
      return;
    }
    this.#isFetching = true;
    try {
      await this.#steps.fetch(this.#wanted).finally(() => (this.#isFetching = false));
      this.#goTo(this.#wanted);
    } catch (error) {
      this.pause();
      this.#counter.textContent = "Not loaded";
      this.#screen.notify(messageOf(error), "bad");
    }
  }

  #scheduleNext() {
    const { total } = this.#replay;
    let next = this.#shown;
    let holdMs = 0;
    while (holdMs < shortestHoldMs && next < total && this.#steps.at(next)) {
      holdMs += (this.#steps.at(next++)?.delay_ms ?? 0) / Number(this.#speed.value);
    }
    this.#timer = window.setTimeout(() => this.#goTo(next), holdMs);
    this.#steps.fetchAhead(next, total);
  }

  /**
   * @param {number} number
   * @param {ReplayStep} step
   */
  #show(number, step) {
    const { game, score } = this.#replay;
    const isJump = number < this.#shown || number > this.#shown + retoldSteps;
    if (isJump) {
      this.#screen.news.begin(game.transcript);
    }
    for (let each = isJump ? number - retoldSteps : this.#shown + 1; each < number; ++each) {
      const earlier = this.#steps.at(each);
      if (earlier) {
        this.#screen.news.show(stepOf(earlier));
      }
    }
    this.#shown = number;
    const { frame } = step;
    const ending = `${headlineOf(frame, score.player)}. Score: ${score.score}.`;
    const move = step.command && !game.transcript ? `Move: ${step.command}` : "";
    const question = frame.boards.length === 0 ? promptOf(frame) : "";
    const prompt = frame.over ? ending : question || move;
    this.#screen.showStep(stepOf(step), { prompt, stays: !this.#isPlaying });
  }
}
