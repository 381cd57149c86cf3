// What a game has told so far, the notices of the moment, and what it asks now.

import { element, fill } from "../dom.js";

/** @import { EarlierLine, Step } from "./types.js" */
/** @typedef {"good" | "warn" | "bad" | "soft"} Mood */

const mostLines = 1000;
const mostNotices = 4;

/** @param {EarlierLine} line */
function drawEarlierLine(line) {
  if (typeof line === "string") {
    return element("p", {}, line);
  }
  return element("p", { class: "command" in line ? "echo" : "bad" }, Object.values(line));
}

export class NewsView {
  #log = element("div", { class: "run-log" });
  #hints = element("p", { class: "run-hints soft" });
  #notices = element("div", { class: "run-notices" });
  #prompt = element("p", { class: "run-prompt", id: "run-prompt" });
  element = element(
    "section",
    { class: "run-news", "aria-label": "Messages", tabindex: 0 },
    this.#log,
    this.#hints,
    this.#notices,
    this.#prompt,
  );

  #isTranscript = false;
  #lastTold = "";
  #isNewTurn = false;

  /**
   * Forgets what was told, and shows `earlierLines` in its place.
   * @param {boolean} isTranscript The game is a story, so commands and errors are part of its text.
   * @param {EarlierLine[]} earlierLines
   */
  begin(isTranscript, earlierLines = []) {
    this.#isTranscript = isTranscript;
    this.#lastTold = "";
    fill(this.#log, earlierLines.slice(-mostLines).map(drawEarlierLine));
    fill(this.#notices);
  }

  /**
   * @param {Step} step
   * @returns {string[]} Its lines that are news.
   */
  show({ frame, cause, command }) {
    if (cause === "rewind" && !this.#isTranscript) {
      fill(this.#log);
    }
    if (cause === "rewind" || (command !== null && cause !== "reply")) {
      fill(this.#notices);
      this.#isNewTurn = true;
    }
    if (this.#isTranscript && cause === "rewind") {
      this.#add(["The story goes on from here:"], "remark");
    } else if (this.#isTranscript && command !== null) {
      this.#add([command], "echo");
    }

    // A game may keep its text from one command to the next, through any number of ticks.
    const told = JSON.stringify([frame.text, frame.errors]);
    const isNews = cause !== "tick" || command !== null || told !== this.#lastTold;
    this.#lastTold = told;
    if (isNews) {
      this.#add(frame.text, "");
      if (this.#isTranscript) {
        this.#add(frame.errors, "bad");
      } else if (frame.errors.length > 0) {
        this.notify(frame.errors.join("\n"), "bad");
      }
    }
    this.#setText(this.#hints, frame.hints.join("\n"));
    return isNews ? [...frame.text, ...frame.errors] : [];
  }

  /** @param {string} text */
  showPrompt(text) {
    this.#setText(this.#prompt, text);
  }

  /**
   * Shows a message until the next move.
   * @param {string} text
   * @param {Mood} mood
   */
  notify(text, mood) {
    const kept = [...this.#notices.children].filter(
      (notice) => notice.textContent !== text && !notice.classList.contains("soft"),
    );
    fill(this.#notices, kept.slice(1 - mostNotices), element("p", { class: mood }, text));
    this.scrollToLatest();
  }

  /** Shows the end or, if a story's latest reply is longer than the view, its beginning. */
  scrollToLatest() {
    const first = this.#isTranscript && this.#log.querySelector(".is-latest");
    this.element.scrollTop =
      first instanceof HTMLElement ? first.offsetTop : this.element.scrollHeight;
  }

  /**
   * @param {HTMLElement} line
   * @param {string} text
   */
  #setText(line, text) {
    if (line.textContent !== text) {
      line.textContent = text;
      this.scrollToLatest();
    }
  }

  /**
   * @param {string[]} lines
   * @param {string} style
   */
  #add(lines, style) {
    if (lines.length === 0) {
      return;
    }
    if (this.#isNewTurn) {
      this.#isNewTurn = false;
      this.#log.querySelectorAll(".is-latest").forEach((old) => old.classList.remove("is-latest"));
    }
    for (const line of lines.slice(-mostLines)) {
      this.#log.append(element("p", { class: `is-latest ${style}` }, line));
    }
    while (this.#log.childElementCount > mostLines) {
      this.#log.firstElementChild?.remove();
    }
    this.scrollToLatest();
  }
}
