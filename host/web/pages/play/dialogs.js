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
    contest && element("p", { class: "notice warn" }, "Nobody can watch in an open contest."),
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

/** @typedef {"resume" | "rules" | "share" | "save" | "end"} MenuChoice */

/** @returns {Promise<MenuChoice | null>} */
export function showMenu() {
  /** @type {[MenuChoice, string][]} */
  const items = [
    ["resume", "Resume"],
    ["rules", "Rules and keys"],
    ["share", "Let others watch"],
    ["save", "Save and leave"],
    ["end", "End this game"],
  ];
  return showDialog("Paused", (/** @type {(choice: MenuChoice | null) => void} */ close) =>
    items.map(([choice, label]) =>
      element(
        "button",
        { class: choice === "resume" ? "button primary" : "button", onclick: () => close(choice) },
        label,
      ),
    ),
  );
}
