// Shows what the server says of a run.

import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { navigate } from "../router.js";
import { Connection } from "./connection.js";
import { closedPanel, endPanel, invitation } from "./panels.js";
import { RunControls } from "./run_controls.js";
import { RunState } from "./run_state.js";
import { Screen } from "./screen.js";
import { promptWithTurn, seatViews } from "./seats.js";

/** @import { ClosedMessage, EndMessage, FrameMessage, HintMessage } from "./types.js" */
/** @import { RunMessage, Send, ServerMessage } from "./types.js" */

/** A finger that is still tapping a move must not land on the end's buttons. */
const endRestMs = 600;

export class RunView {
  #id;
  #screen;
  #controls;
  #connection;
  #state = new RunState();
  #trouble = element("p", { class: "notice warn run-trouble", role: "alert" });
  #panel = element("div", { class: "run-panels" });
  #isFirstFrame = true;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(main, id, signal) {
    this.#id = id;
    this.#screen = new Screen(main, signal);
    this.#controls = new RunControls(this.#screen, this.#state, this.#send, signal);
    fill(this.#screen.controls, this.#controls.moves.element, this.#panel);
    main.append(this.#trouble);
    this.#connection = new Connection(
      `/page/runs/${id}`,
      { onMessage: (message) => this.#receive(message), onLost: (text) => this.#showTrouble(text) },
      signal,
    );
    this.#connection.open();
  }

  /** @type {Send} */
  #send = (message) => {
    const isSent = this.#connection.send(message);
    if (!isSent && message.type !== "pause") {
      this.#screen.notify("That was not sent. Try it again once the connection is back.", "warn");
    }
    return isSent;
  };

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "run":
        return this.#showRun(message);
      case "frame":
        return this.#showFrame(message);
      case "paused":
        return this.#showPause(message.is_paused);
      case "hint":
        return this.#showHint(message);
      case "notice":
        return this.#screen.notify(message.message, "warn");
      case "end":
        return this.#showEnd(message);
      case "next":
        return navigate(`/runs/${message.run}`, { replace: true });
      case "closed":
        return this.#showClosed(message);
      default:
        return undefined;
    }
  }

  /** @param {RunMessage} run */
  #showRun(run) {
    const before = this.#state.run;
    this.#state.run = run;
    this.#state.closed = null;
    this.#showTrouble("");
    this.#screen.showGame(run.game);
    setTitle(run.seats.length > 0 ? run.game.title : `${run.players[0]} plays ${run.game.title}`);
    if (!this.#state.end) {
      fill(this.#panel, run.invite && invitation(run));
    }
    if (this.#isFirstFrame) {
      this.#screen.news.begin(run.game.transcript, run.earlier_text);
    } else if (this.#state.step) {
      this.#screen.news.showPrompt(promptWithTurn(run, this.#state.step));
      this.#showState();
    }
    if (before && !before.players[1] && run.players[1]) {
      this.#screen.notify(`${run.players[1]} has taken the second seat.`, "good");
    }
  }

  /** @param {FrameMessage} step */
  #showFrame(step) {
    const { run, isRealTime } = this.#state;
    if (!run) {
      return;
    }
    const stays = step.frame.over || this.#isFirstFrame || (step.waits && !isRealTime);
    this.#state.step = step;
    this.#controls.moves.showHint(null);
    this.#screen.showStep(step, { prompt: promptWithTurn(run, step), stays });
    this.#showState();
    if (this.#isFirstFrame && !document.querySelector("dialog[open]")) {
      this.#controls.moves.focus();
    }
    this.#isFirstFrame = false;
  }

  /** @param {HintMessage} hint */
  #showHint({ message, command, cells }) {
    this.#screen.boards.showHint(cells, command);
    this.#controls.moves.showHint(command);
    this.#screen.notify(message, command ? "good" : "warn");
    // The next frame would say so, but the player should know at once.
    if (command && this.#state.step) {
      this.#state.step.frame.score.assisted = true;
      this.#showState();
    }
  }

  /** @param {boolean} isPaused */
  #showPause(isPaused) {
    this.#state.step &&= { ...this.#state.step, is_paused: isPaused };
    this.#showState();
    if (isPaused) {
      this.#screen.announcer.say("Paused.");
    }
  }

  /** Brings the controls and the badges into line with the latest messages. */
  #showState() {
    const { run, step, isWatcher } = this.#state;
    this.#controls.update();
    if (run && step) {
      fill(this.#screen.seats, seatViews(run, step));
      this.#screen.showBadges([
        isWatcher && `Watching ${run.players[0]}`,
        run.contest && `Contest ${run.contest}`,
        step.frame.score.assisted && "Assisted",
        step.is_paused && !step.frame.over && "Paused",
      ]);
    }
  }

  /** @param {EndMessage} end */
  #showEnd(end) {
    const isNews = this.#state.end === null;
    this.#state.end = end;
    this.#showState();
    this.#screen.boards.showCursor(false);
    this.#showEndPanel();
    if (isNews) {
      const lastText = this.#state.step?.frame.text ?? [];
      this.#screen.announcer.say([...lastText, ...end.lines].join(" "));
      this.#panel.querySelector("h2")?.focus();
      this.#panel.classList.add("is-resting");
      setTimeout(() => this.#panel.classList.remove("is-resting"), endRestMs);
    }
  }

  #showEndPanel() {
    const { run, step, end, closed } = this.#state;
    if (run && step && end) {
      fill(this.#panel, endPanel({ run, frame: step.frame, end }, closed ? null : this.#send));
    }
  }

  /** @param {ClosedMessage} closed */
  #showClosed(closed) {
    const isRepeat = closed.reason === "away" && this.#state.closed?.reason === "away";
    this.#state.closed = closed;
    this.#showTrouble("");
    this.#isFirstFrame = true;
    this.#showState();
    if (this.#state.end) {
      this.#showEndPanel();
    } else if (!isRepeat) {
      const { isWatcher } = this.#state;
      const reconnect = () => this.#connection.open();
      fill(this.#panel, closedPanel(closed, { run: this.#id, isWatcher, reconnect }));
      this.#panel.querySelector("h2")?.focus();
      this.#screen.announcer.say(closed.message);
    }
    if (!this.#state.run) {
      this.#screen.showTitle("Game");
    }
  }

  /** @param {string} text Empty once the connection is back. */
  #showTrouble(text) {
    this.#isFirstFrame ||= text !== "";
    if (this.#trouble.textContent !== text) {
      this.#trouble.textContent = text;
    }
  }
}
