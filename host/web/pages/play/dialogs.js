// The dialogs of a run or a replay.

import { confirmAction, showDialog, showMessage } from "../dialog.js";
import { element } from "../dom.js";
import { layOutRules } from "../site/rules.js";
import { keyCap } from "./keys.js";
import { linkToCopy } from "./share.js";

/** @import { Binding } from "./bindings.js" */
/** @import { Game, RunMessage } from "./types.js" */
/** @typedef {{label: string, keys: string[]}} KeyHelp */

/**
 * @param {Game} game
 * @param {KeyHelp[]} keys
 */
export function showRules(game, keys) {
  const rows = keys.map(({ label, keys: each }) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, each.map(keyCap))),
  );
  // The focus starts on the text, or long rules would open scrolled to the button at their end.
  const attributes = { class: "stack rules rules-text", tabindex: -1, autofocus: true };
  return showMessage(
    `How to play ${game.title}`,
    element("div", attributes, layOutRules(game.rules.trim() || game.summary)),
    element("h3", {}, "Keys"),
    element("dl", { class: "key-table" }, rows),
  );
}

/** @param {RunMessage} run */
export function showWatchLink({ run, contest }) {
  return showMessage(
    "Let others watch",
    element("p", {}, "Anyone with this link sees the game as it is played, and cannot move in it."),
    contest && element("p", { class: "notice warn" }, "It does not work while a contest is open."),
    linkToCopy("Link for watching", `/runs/${run}`),
  );
}

export function confirmEnding() {
  return confirmAction({
    title: "End this game?",
    text: "It cannot be continued afterwards. To keep it for later, just leave the page.",
    action: "End it",
    isDestructive: true,
  });
}

/**
 * Brings up a touch screen's keyboard, until a key is typed that does something.
 * @param {(key: string) => Binding | undefined} bindingOf
 * @returns {Promise<Binding | null>}
 */
export function askForKey(bindingOf) {
  return showDialog("Type a key", (/** @type {(binding: Binding | null) => void} */ close) => {
    const reply = element("p", { role: "status" }, "It works as it would on a keyboard.");
    const take = () => {
      const key = [...input.value].at(-1) ?? "";
      const binding = bindingOf(key === " " ? "space" : key);
      input.value = "";
      if (binding) {
        close(binding);
      } else {
        reply.textContent = `The game has no use for "${key}" now.`;
      }
    };
    const attributes = { type: "text", autocomplete: "off", autocapitalize: "none" };
    const input = element("input", { ...attributes, "aria-label": "Key", oninput: take });
    const cancel = element("button", { class: "button", onclick: () => close(null) }, "Cancel");
    return [reply, input, element("div", { class: "row dialog-buttons" }, cancel)];
  });
}

/** @typedef {{label: string, act: () => unknown}} MenuItem */

/**
 * @param {MenuItem[]} items The first one resumes the game.
 * @returns {Promise<MenuItem | null>}
 */
export function showMenu(items) {
  return showDialog("Paused", (/** @type {(item: MenuItem | null) => void} */ close) =>
    items.map((item, index) =>
      element(
        "button",
        { class: index === 0 ? "button primary" : "button", onclick: () => close(item) },
        item.label,
      ),
    ),
  );
}
