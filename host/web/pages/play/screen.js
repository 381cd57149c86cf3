// The screen that a run and a replay share: a bar, the boards, the status, the news and controls.

import { element, fill } from "../dom.js";
import { Announcer } from "./announcer.js";
import { BoardsView } from "./boards_view.js";
import { icon } from "./icons.js";
import { NewsView } from "./news_view.js";
import { StatusView } from "./status_view.js";

/** @import { Frame, Game, Step } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {string} player What to call whoever has the first seat, since an outcome is theirs.
 */
export function headlineOf({ headline, score: { outcome } }, player) {
  const ofOutcome = new Map([
    ["won", `${player} won`],
    ["draw", "It is a draw"],
  ]);
  return headline || (ofOutcome.get(outcome) ?? "Game over");
}

/**
 * What a frame asks. A bare sign says nothing that the line to type on does not.
 * @param {Frame} frame
 */
export function promptOf({ prompt }) {
  return (prompt?.text ?? "").replace(/:?>\s*$/, "").trim();
}

export class Screen {
  #main;
  #back = element(
    "a",
    { class: "button icon-button", href: "/", "aria-label": "Back to the games" },
    icon("back"),
  );
  #title = element("h1", {}, "Loading…");
  #badges = element("p", { class: "run-badges" });
  #status = new StatusView();
  #isRealTime = false;

  tools = element("div", { class: "run-tools" });
  seats = element("div", { class: "run-seats" });
  controls = element("div", { class: "run-controls" });
  news = new NewsView();
  announcer = new Announcer();
  boards;

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  constructor(main, signal) {
    this.#main = main;
    this.boards = new BoardsView(signal);
    main.className = "run";
    fill(
      main,
      element(
        "div",
        { class: "run-bar" },
        this.#back,
        element("div", { class: "run-heading" }, this.#title, this.#badges),
        this.boards.zoom,
        this.tools,
      ),
      element("div", { class: "run-facts" }, this.seats, this.#status.element),
      this.boards.element,
      this.news.element,
      this.controls,
      this.announcer.element,
    );
    const observer = new ResizeObserver(() => this.news.scrollToLatest());
    observer.observe(this.news.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {string} title */
  showTitle(title) {
    this.#title.textContent = title;
  }

  /** @param {Game} game */
  showGame(game) {
    this.#isRealTime = game.tick_period_ms > 0;
    this.showTitle(game.title);
    this.#back.href = `/games/${game.id}`;
    this.#back.ariaLabel = `Back to ${game.title}`;
    this.#main.classList.toggle("is-transcript", game.transcript);
    this.#main.classList.toggle("is-real-time", this.#isRealTime);
  }

  /** @param {(string | false | null)[]} badges */
  showBadges(badges) {
    const texts = badges.filter(Boolean);
    if (texts.join("") !== this.#badges.textContent) {
      fill(
        this.#badges,
        texts.map((text) => element("span", { class: "badge" }, text)),
      );
    }
  }

  /**
   * @param {Step} step
   * @param {{prompt: string, stays: boolean}} state A step that stays is read out in full.
   */
  showStep(step, { prompt, stays }) {
    const { frame } = step;
    this.#main.classList.toggle("has-boards", frame.boards.length > 0);
    this.#status.show(frame.status);
    this.boards.show(frame.boards);
    const lines = this.news.show(step);
    this.news.showPrompt(prompt);
    if (stays) {
      this.announcer.settle(frame, lines, prompt);
    } else {
      this.announcer.pass(lines, this.#isRealTime);
    }
  }

  /**
   * Shows and reads out a message of the host's.
   * @param {string} text
   * @param {import("./news_view.js").Mood} mood
   */
  notify(text, mood) {
    this.news.notify(text, mood);
    this.announcer.say(text);
  }
}
