// Keys by the names that a game gives them, and which key presses are a game's to take.

import { element } from "../dom.js";

/** Tab is left out, since it always moves the focus. */
const names = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["Home", "home"],
  ["End", "end"],
  ["PageUp", "pageup"],
  ["PageDown", "pagedown"],
  ["Clear", "center"],
  ["Enter", "enter"],
  [" ", "space"],
  ["Backspace", "backspace"],
  ["Escape", "escape"],
]);

const caps = new Map([
  ["up", "↑"],
  ["down", "↓"],
  ["left", "←"],
  ["right", "→"],
  ["pageup", "PgUp"],
  ["pagedown", "PgDn"],
  ["center", "Keypad 5"],
]);

/** @param {string} key */
const isCharacter = (key) => [...key].length === 1;

/**
 * What a press may mean, best first. Under a layout with no Latin letters, a letter also stands
 * for the one in its position on a US keyboard.
 * @param {KeyboardEvent} event
 * @returns {string[]}
 */
export function keysOf({ key, code, shiftKey }) {
  const name = names.get(key);
  if (name || !isCharacter(key)) {
    return name ? [name] : [];
  }
  const position = /^Key([A-Z])$/.exec(code)?.[1];
  const isForeign = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return position && isForeign ? [key, shiftKey ? position : position.toLowerCase()] : [key];
}

/**
 * Whether a key is held with one that makes it the browser's. AltGr only types characters.
 * @param {KeyboardEvent} event
 */
export function isChord(event) {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

/**
 * Whether the element that has the focus needs this press for itself.
 * @param {KeyboardEvent} event
 */
export function belongsToFocus({ target, key }) {
  if (!(target instanceof Element)) {
    return false;
  }
  if (target.matches("input[type=text], select")) {
    return key !== "Escape";
  }
  if (target.matches("a, button")) {
    return key === "Enter" || key === " ";
  }
  return target.matches("input, .run-news") && /^(Arrow|Page|Home|End)/.test(key);
}

/**
 * Calls `handle` for each press that is not in a dialog or the site's header.
 * @param {(event: KeyboardEvent) => boolean} handle True if it used the press.
 * @param {AbortSignal} signal
 */
export function listenForKeys(handle, signal) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const isElsewhere = event.target instanceof Element && event.target.closest(".site-header");
    const hasDialog = document.querySelector("dialog[open]") !== null;
    if (!isElsewhere && !hasDialog && !event.isComposing && handle(event)) {
      event.preventDefault();
    }
  };
  document.addEventListener("keydown", listener, { signal });
}

/** @param {string} key */
export function keyCap(key) {
  const word = isCharacter(key) ? key : key.charAt(0).toUpperCase() + key.slice(1);
  return element("kbd", {}, caps.get(key) ?? word);
}
