// The line on which a command, a number or a name is typed, with the run's earlier answers.

import { element } from "../dom.js";
import { currentName } from "../stored_name.js";
import { keepFocus } from "./icons.js";

/** @import { Prompt } from "./types.js" */

const mostAnswers = 200;

/** At four bytes a character, this is still within the server's limit on a message. */
const longestAnswer = 30_000;

const labels = { command: "Your command", number: "A number", name: "Your name" };

export class AnswerForm {
  #input = element("input", {
    type: "text",
    maxlength: longestAnswer,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
    "aria-describedby": "run-prompt",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#browse(event),
  });
  element = element(
    "form",
    {
      class: "answer",
      hidden: true,
      onsubmit: (/** @type {Event} */ event) => this.#submit(event),
    },
    this.#input,
    element("button", { class: "button primary", onmousedown: keepFocus }, "Send"),
  );

  #onAnswer;
  /** @type {Prompt | null} */
  #prompt = null;
  /** @type {string[]} */
  #answers = [];
  /** How many answers back the line is. At 0 it is the one being typed, which #draft keeps. */
  #back = 0;
  #draft = "";

  /** @param {(answer: string) => boolean} onAnswer False if it could not be sent. */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /** @param {Prompt | null} prompt */
  open(prompt) {
    const { asks = "command", minimum = 0, maximum = 0, default: suggestion = null } = prompt ?? {};
    if (asks !== this.#prompt?.asks && (asks === "name" || this.#prompt?.asks === "name")) {
      this.#input.value = asks === "name" ? (currentName() ?? "") : "";
    }
    this.#prompt = prompt;
    const range = `${minimum} to ${maximum}`;
    const number = suggestion === null ? range : `${suggestion} (${range})`;
    this.#input.placeholder = asks === "number" ? number : labels[asks];
    this.#input.ariaLabel = labels[asks];
    // A phone's numeric keyboard may have no minus sign.
    this.#input.inputMode = asks === "number" && minimum >= 0 ? "numeric" : "text";
    this.element.hidden = false;
  }

  close() {
    this.element.hidden = true;
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const typed = this.#input.value;
    if (this.#onAnswer(typed || String(this.#prompt?.default ?? ""))) {
      if (typed && typed !== this.#answers.at(-1)) {
        this.#answers = [...this.#answers, typed].slice(-mostAnswers);
      }
      this.#back = 0;
      this.#input.value = "";
    }
  }

  /** @param {KeyboardEvent} event */
  #browse(event) {
    const step = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    const back = this.#back + step;
    if (step !== 0 && !event.isComposing && back >= 0 && back <= this.#answers.length) {
      event.preventDefault();
      this.#draft = this.#back === 0 ? this.#input.value : this.#draft;
      this.#back = back;
      this.#input.value = back === 0 ? this.#draft : (this.#answers.at(-back) ?? "");
    }
  }
}
