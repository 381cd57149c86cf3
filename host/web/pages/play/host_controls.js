// The buttons and keys that are the host's and no move: undo, hints, the rules and the pause menu.

import { element, fill } from "../dom.js";
import { navigate } from "../router.js";
import { confirmEnding, showMenu, showRules, showWatchLink } from "./dialogs.js";
import { icon, iconButton, keepFocus } from "./icons.js";
import { keysOf } from "./keys.js";

/** @import { MoveControls } from "./move_controls.js" */
/** @import { RunState } from "./run_state.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Send } from "./types.js" */

// The terminal's Ctrl-U, Ctrl-R and Ctrl-T are a browser's own.
const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl+";
const chords = { undo: `${modifier}Z`, redo: `${modifier}Shift+Z`, hint: `${modifier}.` };

export class HostControls {
  #undo = iconButton("undo", "Undo", () => this.#rewind("undo"), chords.undo);
  #redo = iconButton("redo", "Redo", () => this.#rewind("redo"), chords.redo);
  #hint = iconButton("hint", "Hint", () => this.#askForHint(), chords.hint);
  #rules = iconButton("rules", "Rules and keys", () => this.#showRules(), "?");
  #share = iconButton("link", "Let others watch", () => this.#showWatchLink());
  #menu = iconButton("menu", "Pause menu", () => this.#showMenu(), "Esc");
  #resume = element(
    "button",
    {
      class: "button primary",
      onmousedown: keepFocus,
      onclick: () => this.#send({ type: "unpause" }),
    },
    icon("play"),
    "Play",
  );

  #screen;
  #state;
  #send;
  #moves;

  /**
   * @param {Screen} screen
   * @param {{state: RunState, send: Send, moves: MoveControls}} run
   * @param {AbortSignal} signal
   */
  constructor(screen, { state, send, moves }, signal) {
    this.#screen = screen;
    this.#state = state;
    this.#send = send;
    this.#moves = moves;
    this.#share.classList.add("is-in-menu");
    this.#rules.classList.add("is-in-menu");
    const forPlaying = [this.#resume, this.#undo, this.#redo, this.#hint];
    fill(screen.tools, forPlaying, this.#rules, this.#share, this.#menu);
    this.update();
    addEventListener("blur", () => this.pause(), { signal });
    addEventListener("visibilitychange", () => document.hidden && this.pause(), { signal });
  }

  update() {
    const { run, ownStep: step, isRealTime } = this.#state;
    this.#undo.hidden = this.#redo.hidden = !step?.allows_undo || isRealTime;
    this.#undo.ariaDisabled = String(!step?.can_undo);
    this.#redo.ariaDisabled = String(!step?.can_redo);
    // Once it is there, the button keeps its place through the other seat's turn.
    this.#hint.hidden = !step || (this.#hint.hidden && !step.can_hint);
    this.#hint.ariaDisabled = String(!step?.can_hint);
    this.#rules.hidden = this.#share.hidden = !run;
    this.#menu.hidden = !step;
    this.#resume.hidden = !step?.is_paused;
  }

  /** Stops a real-time game's clock, until the player's next move. */
  pause() {
    if (this.#state.isRealTime && this.#state.ownStep?.is_paused === false) {
      this.#send({ type: "pause" });
    }
  }

  /**
   * @param {KeyboardEvent} event One with Ctrl or the like.
   * @returns {boolean} False if the chord is left to the browser.
   */
  pressChord(event) {
    const keys = keysOf(event).map((key) => key.toLowerCase());
    const isEditing = event.target instanceof HTMLInputElement && event.target.value !== "";
    if (!this.#state.ownStep || event.altKey) {
      return false;
    }
    if (keys.includes(".")) {
      this.#askForHint();
    } else if (keys.includes("z") && !isEditing) {
      this.#rewind(event.shiftKey ? "redo" : "undo");
    } else if (keys.includes("y") && event.ctrlKey && !isEditing) {
      this.#rewind("redo");
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} False if the key is not the host's.
   */
  press({ key, repeat }) {
    const step = this.#state.ownStep;
    if (key === "?") {
      void this.#showRules();
    } else if (key === "Escape" && step && !repeat) {
      void this.#showMenu();
    } else if ((key === "Enter" || key === " ") && step?.is_paused) {
      this.#send({ type: "unpause" });
    } else {
      return false;
    }
    return true;
  }

  /** @param {"undo" | "redo"} type */
  #rewind(type) {
    if (this.#state.ownStep?.[`can_${type}`]) {
      this.#send({ type });
    } else {
      const reason = this.#undo.hidden ? "There is no undo here." : `Nothing to ${type}.`;
      this.#screen.notify(reason, "soft");
    }
  }

  #askForHint() {
    const canHint = this.#state.ownStep?.can_hint;
    this.#screen.notify(canHint ? "Looking for a hint…" : "There are no hints here.", "soft");
    if (canHint) {
      this.#send({ type: "hint" });
    }
  }

  async #showRules() {
    const keys = [
      ...this.#moves.keyHelp,
      ...(this.#undo.hidden ? [] : [{ label: "undo", keys: [chords.undo] }]),
      ...(this.#redo.hidden ? [] : [{ label: "redo", keys: [chords.redo] }]),
      ...(this.#hint.hidden ? [] : [{ label: "hint", keys: [chords.hint] }]),
      ...(this.#menu.hidden ? [] : [{ label: "pause menu", keys: ["Esc"] }]),
      { label: "rules", keys: ["?"] },
    ];
    this.pause();
    if (this.#state.run) {
      await showRules(this.#state.run.game, keys);
    }
  }

  async #showWatchLink() {
    this.pause();
    if (this.#state.run) {
      await showWatchLink(this.#state.run);
    }
  }

  async #showMenu() {
    const { run, isRealTime } = this.#state;
    const resume = { label: "Resume", act: () => isRealTime && this.#send({ type: "unpause" }) };
    const end = async () => (await confirmEnding()) && this.#send({ type: "leave" });
    this.pause();
    const chosen = await showMenu([
      resume,
      ...this.#moves.menuItems,
      { label: "Rules and keys", act: () => this.#showRules() },
      { label: "Let others watch", act: () => this.#showWatchLink() },
      { label: "Save and leave", act: () => navigate(`/games/${run?.game.id}`) },
      { label: "End this game", act: end },
    ]);
    (chosen ?? resume).act();
  }
}
