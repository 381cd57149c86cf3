// The line drawings on buttons.

import { element } from "../dom.js";
import { drawing, oval } from "./svg.js";

const paths = {
  arrow: "M0 7V-7M-6-1 0-7 6-1",
  back: "M3-7-4 0 3 7",
  undo: "M-3-7-7-3-3 1M-7-3H2a5 5 0 0 1 0 10H-2",
  redo: "M3-7 7-3 3 1M7-3H-2a5 5 0 0 0 0 10H2",
  hint: "M-2.5 4.5C-2.5 2-5.5 1-5.5-2.5a5.5 5.5 0 0 1 11 0C5.5 1 2.5 2 2.5 4.5zM-2 8H2",
  rules: `${oval(0, 0, 8.4)}M-2.5-2a2.5 2.5 0 1 1 3.6 2Q0 .6 0 1.6M0 4.6v.1`,
  link: "M-3 3 3-3M-1-5 1-7a4.2 4.2 0 0 1 6 6L5 1M1 5-1 7a4.2 4.2 0 0 1-6-6L-5-1",
  menu: "M-7-5H7M-7 0H7M-7 5H7",
  pause: "M-3.5-6V6M3.5-6V6",
  play: "M-4.5-7 7 0-4.5 7z",
  previous: "M-6-6V6M6-6-2 0 6 6z",
  next: "M6-6V6M-6-6 2 0-6 6z",
  zoom: `${oval(-1.5, -1.5, 6)}M3 3 8 8M-4-1.5H1`,
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export const icon = (name) => drawing("icon", [["line", paths[name]]]);

/**
 * A click with the mouse leaves the focus where it is, so that Space is still the game's key.
 * @param {MouseEvent} event
 */
export const keepFocus = (event) => event.preventDefault();

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [keys] Those that do the same, for the tooltip.
 */
export function iconButton(name, label, onclick, keys) {
  return element(
    "button",
    {
      class: "button icon-button",
      "aria-label": label,
      title: keys ? `${label} (${keys})` : label,
      onclick,
      onmousedown: keepFocus,
    },
    icon(name),
  );
}
