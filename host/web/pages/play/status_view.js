// A frame's named values, each with a meter if it has a maximum.

import { element, fill } from "../dom.js";

/** @import { Stat } from "./types.js" */

/** @param {Stat} stat */
export function shownValue({ value, maximum, text }) {
  return maximum !== null && text === String(value) ? `${text} / ${maximum}` : text;
}

/** @param {Stat} stat */
function statView(stat) {
  const { name, value, maximum } = stat;
  const meter = maximum !== null && element("span", { class: "stat-meter" });
  if (meter) {
    meter.style.setProperty("--share", `${Math.max(0, Math.min(1, value / maximum)) * 100}%`);
  }
  return element(
    "div",
    { class: "stat" },
    element("dt", {}, name),
    element("dd", {}, shownValue(stat), meter),
  );
}

export class StatusView {
  element = element("dl", { class: "run-status" });
  #shown = "";

  /** @param {Stat[]} status */
  show(status) {
    const shown = JSON.stringify(status);
    if (shown !== this.#shown) {
      this.#shown = shown;
      fill(this.element, status.map(statView));
      // So many may scroll, which takes the focus for a player who has only a keyboard.
      this.element.tabIndex = status.length > 6 ? 0 : -1;
    }
  }
}
