// The live region that tells a screen reader what has changed.

import { element, fill } from "../dom.js";
import { describeSurroundings } from "./description.js";
import { shownValue } from "./status_view.js";

/** @import { Frame } from "./types.js" */

/** While a game moves by itself, its text is told this seldom, and only its latest lines. */
const restMs = 2500;
const mostMovingLines = 3;
const mostLines = 100;

export class Announcer {
  element = element("div", { class: "visually-hidden", role: "status" });

  /** @type {string[]} */
  #lines = [];
  /** @type {Set<string>} */
  #toldState = new Set();
  #rest = 0;

  /** @param {string} text */
  say(text) {
    // A new element is read out even if it has the same words as the last.
    fill(this.element, element("p", {}, text));
  }

  /**
   * Tells of a frame that is about to be replaced, with nothing but its text.
   * @param {string[]} lines
   * @param {boolean} isRealTime If not, the game will soon wait, and the text is kept until then.
   */
  pass(lines, isRealTime) {
    this.#lines = [...this.#lines, ...lines].slice(isRealTime ? -mostMovingLines : -mostLines);
    if (isRealTime && this.#rest === 0 && this.#lines.length > 0) {
      this.say(this.#lines.splice(0).join(" "));
      this.#rest = window.setTimeout(() => {
        this.#rest = 0;
        this.pass([], true);
      }, restMs);
    }
  }

  /**
   * Tells of a frame that stays: its text, and whatever else differs from the last such frame.
   * @param {Frame} frame
   * @param {string[]} lines
   * @param {string} prompt
   */
  settle(frame, lines, prompt) {
    const state = [
      ...frame.hints,
      ...frame.status.map((stat) => `${stat.name}: ${shownValue(stat)}.`),
      describeSurroundings(frame.boards),
      prompt,
    ];
    const changes = state.filter((part) => !this.#toldState.has(part));
    this.#toldState = new Set(state);
    const text = [...this.#lines.splice(0), ...lines, ...changes].join(" ").trim();
    if (text) {
      this.say(text);
    }
  }
}
