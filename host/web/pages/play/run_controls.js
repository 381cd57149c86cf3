// Passes on what the player of a run does, whether it is a move or a request to the host.

import { confirmEnding } from "./dialogs.js";
import { HostControls } from "./host_controls.js";
import { belongsToFocus, isChord, keysOf, listenForKeys } from "./keys.js";
import { MoveControls } from "./move_controls.js";
import { isOthersTurn } from "./seats.js";

/** @import { RunState } from "./run_state.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Send } from "./types.js" */

export class RunControls {
  moves;
  #host;
  #screen;
  #state;
  #send;

  /**
   * @param {Screen} screen
   * @param {RunState} state
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(screen, state, send, signal) {
    this.#screen = screen;
    this.#state = state;
    this.#send = send;
    this.moves = new MoveControls(screen.boards, this.#move.bind(this), signal);
    this.#host = new HostControls(screen, { state, send, moves: this.moves }, signal);
    listenForKeys((event) => this.#press(event), signal);
  }

  /** Offers what the run's state allows. */
  update() {
    const { ownStep, isRealTime } = this.#state;
    this.#host.update();
    if (ownStep) {
      this.moves.show(ownStep, isRealTime);
    } else {
      this.moves.hide();
    }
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
    return this.#state.ownStep ? this.moves.press(event) : this.#readBoard(event);
  }

  /** @param {KeyboardEvent} event */
  #readBoard(event) {
    const { boards } = this.#screen;
    const isOnBoard = boards.viewport.contains(document.activeElement);
    return isOnBoard && boards.moveCursor(keysOf(event)[0] ?? "");
  }

  /**
   * @param {string} command
   * @param {boolean} quits
   */
  #move(command, quits) {
    const { run, ownStep } = this.#state;
    if (!run || !ownStep) {
      return false;
    }
    if (isOthersTurn(run, ownStep)) {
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
}
