// The dialogs of a run or a replay.

import { confirmAction, showDialog, showMessage } from "../dialog.js";
import { element } from "../dom.js";
import { layOutRules } from "../site/rules.js";
import { keyCap } from "./keys.js";
import { linkToCopy } from "./share.js";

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
