// Shows what the server says of a run, and passes on what its player does.

import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { navigate } from "../router.js";
import { Connection } from "./connection.js";
import { confirmEnding } from "./dialogs.js";
import { HostControls } from "./host_controls.js";
import { belongsToFocus, isChord, keysOf, listenForKeys } from "./keys.js";
import { MoveControls } from "./move_controls.js";
import { closedPanel, endPanel, invitation } from "./panels.js";
import { promptOf, Screen } from "./screen.js";
import { describeTurn, isOthersTurn, seatViews } from "./seats.js";

/** @import { ClosedMessage, EndMessage, FrameMessage, HintMessage } from "./types.js" */
/** @import { PageMessage, RunMessage, ServerMessage } from "./types.js" */

/** A finger that is still tapping a move must not land on the end's buttons. */
const endRestMs = 600;

export class RunView {
  #id;
  #screen;
  #moves;
  #host;
  #connection;
  #trouble = element("p", { class: "notice warn run-trouble", role: "alert" });
  #panel = element("div", { class: "run-panels" });
  /** @type {RunMessage | null} */
  #run = null;
  /** @type {FrameMessage | null} */
  #step = null;
  /** @type {EndMessage | null} */
  #end = null;
  /** @type {ClosedMessage | null} */
  #closed = null;
  #isFirstFrame = true;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(main, id, signal) {
    this.#id = id;
    this.#screen = new Screen(main, signal);
    this.#moves = new MoveControls(
      this.#screen.boards,
      (command, quits) => this.#move(command, quits),
      signal,
    );
    this.#host = new HostControls(
      this.#screen,
      { send: (message) => this.#send(message), moveKeys: () => this.#moves.keyHelp },
      signal,
    );
    fill(this.#screen.controls, this.#moves.element, this.#panel);
    main.append(this.#trouble);
    listenForKeys((event) => this.#press(event), signal);
    this.#connection = new Connection(
      `/page/runs/${id}`,
      { onMessage: (message) => this.#receive(message), onLost: (text) => this.#showTrouble(text) },
      signal,
    );
    this.#connection.open();
  }

  /** The latest step, if this page's player can still act on it. */
  get #ownStep() {
    const isOn = this.#run?.seats.length && !this.#closed && !this.#end && !this.#step?.frame.over;
    return isOn ? this.#step : null;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isChord(event)) {
      return this.#host.pressChord(event);
    }
    if (belongsToFocus(event)) {
      return false;
    }
    if (this.#host.press(event)) {
      return true;
    }
    const step = this.#ownStep;
    if (step?.is_paused && (event.key === "Enter" || event.key === " ")) {
      return this.#send({ type: "unpause" });
    }
    return step ? this.#moves.press(event) : this.#readBoard(event);
  }

  /** @param {KeyboardEvent} event */
  #readBoard(event) {
    const isOnBoard = this.#screen.boards.viewport.contains(document.activeElement);
    return isOnBoard && this.#screen.boards.moveCursor(keysOf(event)[0] ?? "");
  }

  /**
   * @param {string} command
   * @param {boolean} quits
   */
  #move(command, quits) {
    const step = this.#ownStep;
    if (!this.#run || !step) {
      return false;
    }
    if (isOthersTurn(this.#run, step)) {
      this.#screen.notify("It is not your turn.", "soft");
      return false;
    }
    if (quits) {
      this.#host.pause();
      void confirmEnding().then((isSure) => isSure && this.#send({ type: "command", command }));
      return true;
    }
    return this.#send({ type: "command", command });
  }

  /** @param {PageMessage} message */
  #send(message) {
    const isSent = this.#connection.send(message);
    if (!isSent && message.type !== "pause") {
      this.#screen.notify("That was not sent. Try it again once the connection is back.", "warn");
    }
    return isSent;
  }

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
    const before = this.#run;
    this.#run = run;
    this.#closed = null;
    this.#showTrouble("");
    this.#screen.showGame(run.game);
    setTitle(run.seats.length > 0 ? run.game.title : `${run.players[0]} plays ${run.game.title}`);
    if (!this.#end) {
      fill(this.#panel, run.invite && invitation(run));
    }
    if (this.#isFirstFrame) {
      this.#screen.news.begin(run.game.transcript, run.earlier_text);
    } else if (this.#step) {
      this.#screen.news.showPrompt(this.#prompt(run, this.#step));
      this.#showState();
    }
    if (before && !before.players[1] && run.players[1]) {
      this.#screen.notify(`${run.players[1]} has taken the second seat.`, "good");
    }
  }

  /** @param {FrameMessage} step */
  #showFrame(step) {
    const run = this.#run;
    if (!run) {
      return;
    }
    const isRealTime = run.game.tick_period_ms > 0;
    const stays = step.frame.over || this.#isFirstFrame || (step.waits && !isRealTime);
    this.#step = step;
    this.#moves.showHint(null);
    this.#screen.showStep(step, { prompt: this.#prompt(run, step), stays });
    this.#showState();
    if (this.#isFirstFrame && !document.querySelector("dialog")) {
      this.#moves.focus();
    }
    this.#isFirstFrame = false;
  }

  /**
   * @param {RunMessage} run
   * @param {FrameMessage} step
   */
  #prompt(run, step) {
    return step.frame.over ? "" : `${describeTurn(run, step)} ${promptOf(step.frame)}`.trim();
  }

  /** @param {HintMessage} hint */
  #showHint({ message, command, cells }) {
    this.#screen.boards.showHint(cells);
    this.#moves.showHint(command);
    this.#screen.notify(message, command ? "good" : "warn");
    // The next frame would say so, but the player should know at once.
    if (command && this.#step) {
      this.#step.frame.score.assisted = true;
      this.#showState();
    }
  }

  /** @param {boolean} isPaused */
  #showPause(isPaused) {
    this.#step &&= { ...this.#step, is_paused: isPaused };
    this.#showState();
    if (isPaused) {
      this.#screen.announcer.say("Paused.");
    }
  }

  /** Brings the controls and the badges into line with the latest messages. */
  #showState() {
    const [run, step, own] = [this.#run, this.#step, this.#ownStep];
    this.#host.show(run, own);
    if (run && own) {
      this.#moves.show(own, run.game.tick_period_ms > 0);
    } else {
      this.#moves.hide();
    }
    if (run && step) {
      fill(this.#screen.seats, seatViews(run, step));
      this.#screen.showBadges([
        run.seats.length === 0 && `Watching ${run.players[0]}`,
        run.contest && `Contest ${run.contest}`,
        step.frame.score.assisted && "Assisted",
        step.is_paused && !step.frame.over && "Paused",
      ]);
    }
  }

  /** @param {EndMessage} end */
  #showEnd(end) {
    const isNews = this.#end === null;
    this.#end = end;
    this.#showState();
    this.#screen.boards.showCursor(false);
    this.#showEndPanel();
    if (isNews) {
      this.#screen.announcer.say([...(this.#step?.frame.text ?? []), ...end.lines].join(" "));
      this.#panel.querySelector("h2")?.focus();
      this.#panel.classList.add("is-resting");
      setTimeout(() => this.#panel.classList.remove("is-resting"), endRestMs);
    }
  }

  #showEndPanel() {
    const [run, step, end] = [this.#run, this.#step, this.#end];
    if (run && step && end) {
      const send = this.#closed ? null : (/** @type {PageMessage} */ ask) => void this.#send(ask);
      fill(this.#panel, endPanel({ run, frame: step.frame, end }, send));
    }
  }

  /** @param {ClosedMessage} closed */
  #showClosed(closed) {
    const isRepeat = closed.reason === "away" && this.#closed?.reason === "away";
    this.#closed = closed;
    this.#showTrouble("");
    this.#isFirstFrame = true;
    this.#showState();
    if (this.#end) {
      this.#showEndPanel();
    } else if (!isRepeat) {
      const isWatcher = this.#run?.seats.length === 0;
      const reconnect = () => this.#connection.open();
      fill(this.#panel, closedPanel(closed, { run: this.#id, isWatcher, reconnect }));
      this.#panel.querySelector("h2")?.focus();
      this.#screen.announcer.say(closed.message);
    }
    if (!this.#run) {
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
