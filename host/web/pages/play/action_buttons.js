// A frame's actions as buttons, with a direction pad for those whose keys are directions.

import { element, fill } from "../dom.js";
import { findBinding, isStep } from "./bindings.js";
import { icon, keepFocus } from "./icons.js";
import { keyCap } from "./keys.js";

/** @import { Binding } from "./bindings.js" */

const arrowKeys = ["up", "left", "down", "right"];
const keypadKeys = ["home", "up", "pageup", "left", "center", "right", "end", "down", "pagedown"];
const firstRepeatMs = 220;
const repeatMs = 70;

export class ActionButtons {
  element = element("div", { class: "actions", role: "group", "aria-label": "Moves" });

  /** Whether a plain click on a cell makes its second click, as the player has chosen. */
  prefersSecondClick = false;

  #onPress;
  #isRealTime = false;
  #shown = "";
  #repeat = 0;
  /** @type {string[]} The pad keeps its places when the moves that are open change. */
  #padKeys = [];

  /**
   * @param {(binding: Binding) => void} onPress
   * @param {AbortSignal} signal
   */
  constructor(onPress, signal) {
    this.#onPress = onPress;
    const release = () => clearTimeout(this.#repeat);
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(type, release, { signal });
    }
    signal.addEventListener("abort", release);
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /**
   * @param {Binding[]} bindings
   * @param {boolean} isRealTime
   */
  show(bindings, isRealTime) {
    const shown = JSON.stringify(bindings);
    if (shown === this.#shown) {
      return;
    }
    this.#shown = shown;
    this.#isRealTime = isRealTime;
    clearTimeout(this.#repeat);

    const actions = bindings.filter((binding) => !binding.hidden && binding.board === null);
    const pad = this.#makePad(actions);
    const others = actions.filter((action) => !pad.bindings.includes(action));
    const focused = this.element.querySelector(":focus")?.textContent;
    fill(
      this.element,
      pad.element,
      element(
        "div",
        { class: "action-list" },
        this.#makeClickChoice(bindings),
        others.map((action) => this.#makeButton(action, action.label, keyHint(action))),
      ),
    );
    [...this.element.querySelectorAll("button")]
      .find((button) => button.textContent === focused)
      ?.focus();
  }

  /** @param {string | null} command The one whose button stands out, as a hint. */
  showHint(command) {
    for (const button of this.element.querySelectorAll("button[value]")) {
      button.classList.toggle("is-hinted", button.getAttribute("value") === command);
    }
  }

  /** @param {Binding[]} actions */
  #makePad(actions) {
    const has = (/** @type {string} */ key) => findBinding(actions, [key]) !== undefined;
    if (arrowKeys.some(has) && this.#padKeys !== keypadKeys) {
      const hasCorners = keypadKeys.some((key) => !arrowKeys.includes(key) && has(key));
      this.#padKeys = hasCorners ? keypadKeys : arrowKeys;
    }
    const bindings = this.#padKeys.map((key) => findBinding(actions, [key]));
    const places = this.#padKeys.map((key, index) => {
      const binding = bindings[index];
      const place = binding ? this.#makePadButton(binding, key) : element("span");
      place.classList.add(`pad-${key}`);
      return place;
    });
    const style = this.#padKeys === keypadKeys ? "pad has-corners" : "pad";
    return { bindings, element: places.length > 0 && element("div", { class: style }, places) };
  }

  /**
   * @param {Binding} binding
   * @param {string} key
   */
  #makePadButton(binding, key) {
    const isPlain = binding.label.toLowerCase() === key;
    const label = element("span", { class: isPlain && "visually-hidden" }, binding.label);
    return this.#makeButton(binding, key !== "center" && icon("arrow"), label);
  }

  /**
   * @param {Binding} binding
   * @param {import("../dom.js").Child[]} content
   */
  #makeButton(binding, ...content) {
    // In real time a move cannot wait for the finger to lift.
    const actsAtOnce = this.#isRealTime && !binding.quits;
    const press = (/** @type {number} */ nextMs) => {
      clearTimeout(this.#repeat);
      this.#onPress(binding);
      if (isStep(binding)) {
        this.#repeat = window.setTimeout(() => press(repeatMs), nextMs);
      }
    };
    return element(
      "button",
      {
        class: binding.quits ? "button quiet" : "button",
        value: binding.command,
        title: `${binding.label} (${binding.keys.join(", ")})`,
        onmousedown: keepFocus,
        onpointerdown: (/** @type {PointerEvent} */ event) =>
          actsAtOnce && event.button === 0 && press(firstRepeatMs),
        // A click that the keyboard or a screen reader makes has a count of 0.
        onclick: (/** @type {MouseEvent} */ event) =>
          (!actsAtOnce || event.detail === 0) && this.#onPress(binding),
      },
      content,
    );
  }

  /**
   * Says what a click on a cell does and, if there are two kinds, lets the player swap them.
   * @param {Binding[]} bindings
   */
  #makeClickChoice(bindings) {
    const clicks = bindings.filter((binding) => binding.board !== null);
    const [first, second] = [false, true].map((isSecond) =>
      clicks.find((click) => click.isSecondClick === isSecond),
    );
    if (!first || !second || first.hidden || second.hidden) {
      const only = [first, second].find((click) => click && !click.hidden);
      this.prefersSecondClick = !first;
      return only && element("p", { class: "soft" }, `Pick a cell: ${only.label} `, keyHint(only));
    }
    const buttons = [first, second].map((click) =>
      element(
        "button",
        { class: "button", onmousedown: keepFocus, onclick: () => choose(click.isSecondClick) },
        click.label,
        keyHint(click),
      ),
    );
    const choose = (/** @type {boolean} */ isSecond) => {
      this.prefersSecondClick = isSecond;
      buttons.forEach((button, index) => (button.ariaPressed = String(index === Number(isSecond))));
    };
    choose(this.prefersSecondClick);
    return element(
      "div",
      { class: "click-choice", role: "group", "aria-label": "What a click on a cell does" },
      buttons,
      element("small", { class: "soft" }, "Right click or long press for the other."),
    );
  }
}

/** @param {Binding} binding */
function keyHint({ keys: [key], label, quits }) {
  const hint = key !== undefined && key !== label && !quits && keyCap(key);
  return hint && element("span", { class: "key-hint", "aria-hidden": "true" }, hint);
}
