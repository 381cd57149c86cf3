import { element, fill } from "../dom.js";

/** @import { Level } from "../types.js" */

/** A pack may have thousands of levels, which nobody wants to tab through. */
const levelsPerPage = 40;

/**
 * The first level that is left to win, or else the first that can be played.
 * @param {Level[]} levels
 */
export function nextLevel(levels) {
  const playable = levels.filter((level) => !level.problem);
  return playable.find((level) => !level.is_won) ?? playable[0];
}

/**
 * A button for each level, beginning at the page that has the next one.
 * @param {Level[]} levels
 * @param {(level: Level) => void} play
 */
export function levelList(levels, play) {
  const next = nextLevel(levels);
  const list = element("ul", { class: "levels" });
  const starts = levels.map((_, index) => index).filter((index) => index % levelsPerPage === 0);
  const pages = element(
    "select",
    { "aria-label": "Levels to show", hidden: starts.length < 2, onchange: showPage },
    starts.map((start) => {
      const end = Math.min(start + levelsPerPage, levels.length);
      const selected = next && start < next.number && next.number <= end;
      return element("option", { value: start, selected }, `Levels ${start + 1} to ${end}`);
    }),
  );
  function showPage() {
    const start = Number(pages.value);
    const shown = levels.slice(start, start + levelsPerPage);
    fill(
      list,
      shown.map((level) => levelItem(level, level === next, () => play(level))),
    );
  }
  showPage();
  const won = levels.filter((level) => level.is_won).length;
  const progress = element(
    "label",
    { class: "row soft" },
    element("progress", { value: won, max: levels.length }),
    `${won} of ${levels.length} won`,
  );
  return [element("div", { class: "row spread" }, progress, pages), list];
}

/**
 * @param {Level} level
 * @param {boolean} isNext
 * @param {() => void} onclick
 */
function levelItem({ number, title, problem, is_won }, isNext, onclick) {
  return element(
    "li",
    { class: problem ? "unplayable" : null },
    element(
      "button",
      {
        class: `button level${is_won ? " is-won" : ""}${isNext ? " is-next" : ""}`,
        disabled: Boolean(problem),
        onclick,
      },
      element("span", { class: "level-number" }, number),
      " ",
      element("span", { class: "level-title" }, title || `Level ${number}`),
      is_won && element("span", { role: "img", "aria-label": "won" }, "✓"),
    ),
    problem && element("small", {}, `Level ${number} cannot be played: ${problem}.`),
  );
}
