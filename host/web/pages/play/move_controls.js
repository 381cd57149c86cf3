// Turns a seated player's keys, clicks, swipes and typing into commands.

import { element } from "../dom.js";
import { ActionButtons } from "./action_buttons.js";
import { AnswerForm } from "./answer_form.js";
import {
  bindKeys,
  clickCommand,
  findBinding,
  isStep,
  quits,
  usesArrows,
  wantsTyping,
} from "./bindings.js";
import { askForKey } from "./dialogs.js";
import { listenForGestures } from "./gestures.js";
import { keysOf } from "./keys.js";

/** @import { Binding } from "./bindings.js" */
/** @import { BoardsView } from "./boards_view.js" */
/** @import { Board, FrameMessage, Place } from "./types.js" */

export class MoveControls {
  #form = new AnswerForm((answer) => this.#send(answer));
  #buttons;
  #boardsView;
  #onCommand;
  #isRealTime = false;
  /** @type {Board[]} */
  #boards = [];
  /** @type {Binding[]} */
  #bindings = [];
  element;

  /**
   * @param {BoardsView} boardsView
   * @param {(command: string, quits: boolean) => boolean} onCommand False if it was not sent.
   * @param {AbortSignal} signal
   */
  constructor(boardsView, onCommand, signal) {
    this.#boardsView = boardsView;
    this.#onCommand = onCommand;
    this.#buttons = new ActionButtons(({ command }) => this.#send(command), signal);
    this.element = element(
      "div",
      { class: "move-controls", hidden: true },
      this.#form.element,
      this.#buttons.element,
    );
    listenForGestures(boardsView, {
      click: (place, isSecond) => this.#click(place, isSecond !== this.#buttons.prefersSecondClick),
      swipe: (direction, before) => this.#swipe(direction, before),
    });
  }

  /** The keys of the moves that are open now. */
  get keyHelp() {
    const shown = this.#bindings.filter((binding) => !binding.hidden || binding.board !== null);
    const arrows = usesArrows(this.#bindings) ? ["Shift+arrows"] : ["arrows"];
    return this.#boards.length > 0 ? [...shown, { label: "move the cursor", keys: arrows }] : shown;
  }

  /** A hidden action has only its keys, which a touch screen lacks, so there the menu takes one. */
  get menuItems() {
    const isWanted =
      matchMedia("(any-pointer: coarse)").matches &&
      this.#bindings.some(({ hidden, keys, board }) => hidden && keys[0] && board === null);
    return isWanted ? [{ label: "Type a key", act: () => this.#takeTypedKey() }] : [];
  }

  /**
   * @param {FrameMessage} step
   * @param {boolean} isRealTime
   */
  show({ frame, waits }, isRealTime) {
    this.element.hidden = false;
    this.#boards = frame.boards;
    this.#isRealTime = isRealTime;
    const bindings = bindKeys(frame);
    // An animation may list no moves. The last ones stay, and what is pressed waits for its end.
    if (!waits && bindings.length === 0) {
      return;
    }
    const wasTyping = this.#form.isOpen;
    const hadCursor = this.#hasCursor();
    this.#bindings = bindings;
    this.#buttons.show(bindings, isRealTime);
    if (!wantsTyping(frame, bindings) || (isRealTime && frame.prompt === null)) {
      this.#form.close();
    } else if (waits) {
      this.#form.open(frame.prompt);
    }
    if (hadCursor !== this.#hasCursor()) {
      this.#boardsView.showCursor(!hadCursor && matchMedia("(hover: hover)").matches);
    }
    if (wasTyping !== this.#form.isOpen) {
      this.focus();
    }
  }

  /** @param {string | null} command */
  showHint(command) {
    this.#buttons.showHint(command);
  }

  hide() {
    this.element.hidden = true;
    this.#bindings = [];
    this.#form.close();
  }

  focus() {
    if (this.#form.isOpen) {
      this.#form.focus();
    } else {
      this.#boardsView.focus();
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} False if the key means nothing here.
   */
  press(event) {
    const keys = keysOf(event);
    const [key = ""] = keys;
    const cursor = this.#boardsView.cursor;
    if (event.shiftKey && this.#boardsView.moveCursor(key)) {
      return true;
    }
    const binding = findBinding(this.#bindings, keys, cursor?.board);
    if (binding?.board === null && !this.#form.isOpen) {
      this.#send(binding.command);
      return true;
    }
    if (binding && binding.board !== null && cursor) {
      this.#click(cursor, binding.isSecondClick);
      this.#boardsView.showCursor(true);
      return true;
    }
    if (this.#form.isOpen && [...key].length === 1) {
      // The character goes on to the line, now that it has the focus.
      this.#form.focus();
      return false;
    }
    return !usesArrows(this.#bindings) && this.#boardsView.moveCursor(key);
  }

  async #takeTypedKey() {
    const binding = await askForKey((key) => findBinding(this.#bindings, [key]));
    if (binding) {
      this.#send(binding.command);
    }
  }

  #hasCursor() {
    return this.#bindings.some((binding) => binding.board !== null) && !usesArrows(this.#bindings);
  }

  /** @param {string} command */
  #send(command) {
    return this.#onCommand(command, quits(this.#bindings, command));
  }

  /**
   * @param {Place} place
   * @param {boolean} isSecond
   */
  #click(place, isSecond) {
    const board = this.#boards[place.board];
    const click = this.#bindings.find(
      (binding) => binding.board === place.board && binding.isSecondClick === isSecond,
    );
    if (!board || !click) {
      return false;
    }
    this.#boardsView.placeCursor(place);
    this.#boardsView.showCursor(false);
    const command = clickCommand(click, board, place);
    this.#onCommand(command, click.quits || quits(this.#bindings, command));
    return true;
  }

  /**
   * In a turn-based game a drag is one move. In real time it steers for as long as it lasts.
   * @param {string} direction
   * @param {string} before
   */
  #swipe(direction, before) {
    const binding = findBinding(this.#bindings, [direction]);
    if (binding && (!before || (this.#isRealTime && (direction !== before || isStep(binding))))) {
      this.#send(binding.command);
    }
  }
}
