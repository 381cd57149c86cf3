// Which key sends which command. The rules are those of ui/visual/bindings.cpp.

/** @import { Action, Board, Frame, Point } from "./types.js" */

/**
 * An action with the keys that are its alone. A click also has the board that it is for.
 * @typedef {Action & {board: number | null, isSecondClick: boolean}} Binding
 */

const spareKeys = "1234567890abcdefghijklmnopqrstuvwxyz";
const arrows = ["up", "down", "left", "right"];

/** @param {string} key */
const otherCase = (key) => (key === key.toLowerCase() ? key.toUpperCase() : key.toLowerCase());

/**
 * @param {Action} action
 * @param {Set<string>} taken
 * @param {{board: number, isSecondClick: boolean}} [click]
 * @returns {Binding}
 */
function bind(action, taken, click) {
  const keys = action.keys.filter((key) => !taken.has(key));
  keys.forEach((key) => taken.add(key));
  const label = action.label || (click ? "choose" : action.command);
  return { ...action, label, keys, board: null, isSecondClick: false, ...click };
}

/**
 * The cursor is on one board at a time, so each board's clicks may have the same keys.
 * @param {Board[]} boards
 * @param {Set<string>} taken
 */
function bindClicks(boards, taken) {
  const takenBefore = [...taken];
  return boards.flatMap(({ click, second_click: secondClick }, board) => {
    const takenHere = new Set(takenBefore);
    const second = secondClick && bind(secondClick, takenHere, { board, isSecondClick: true });
    const keys = click?.keys.length ? click.keys : ["enter", "space"];
    const first = click && bind({ ...click, keys }, takenHere, { board, isSecondClick: false });
    takenHere.forEach((key) => taken.add(key));
    return [first, second].filter((binding) => binding !== null);
  });
}

/**
 * @param {Frame} frame
 * @returns {Binding[]}
 */
export function bindKeys(frame) {
  const taken = new Set(["tab"]);
  const ofActions = frame.actions.map((action) => bind(action, taken));
  // A click must never be taken for the player's name.
  const clicks = frame.prompt?.asks === "name" ? [] : bindClicks(frame.boards, taken);
  const bindings = [...clicks, ...ofActions];
  for (const binding of bindings.filter(({ keys, hidden }) => keys.length === 0 && !hidden)) {
    const wishes = (binding.command.charAt(0) + binding.label).toLowerCase() + spareKeys;
    const free = [...wishes].find(
      (key) => spareKeys.includes(key) && !taken.has(key) && !taken.has(otherCase(key)),
    );
    if (free) {
      taken.add(free);
      binding.keys = [free];
    }
  }
  return bindings;
}

/**
 * @param {Binding[]} bindings
 * @param {string[]} keys What a press may mean, best first.
 * @param {number | null} board The one that has the cursor.
 */
export function findBinding(bindings, keys, board = null) {
  const open = bindings.filter((binding) => binding.board === null || binding.board === board);
  return keys
    .flatMap((key) => [key, otherCase(key)])
    .map((key) => open.find((binding) => binding.keys.includes(key)))
    .find((binding) => binding !== undefined);
}

/** @param {Binding[]} bindings */
export function usesArrows(bindings) {
  return bindings.some(({ keys }) => keys.some((key) => arrows.includes(key)));
}

/**
 * Whether holding its button, or dragging on, should send an action again. A step should, but not
 * a turn or a shot that happens to be on an arrow key.
 * @param {Binding} binding
 */
export function isStep({ label }) {
  return /\b(up|down|left|right|north|south|west|east)\b/i.test(label);
}

/**
 * Whether a command, which may have been typed, gives up the game.
 * @param {Binding[]} bindings
 * @param {string} command
 */
export function quits(bindings, command) {
  const typed = command.trim().toLowerCase();
  const meant =
    bindings.find((binding) => binding.command === command) ??
    bindings.find((binding) => binding.quits && binding.command.toLowerCase() === typed);
  return meant?.quits ?? false;
}

/**
 * Whether the game wants a line of text, as it does when it lists no move.
 * @param {Frame} frame
 * @param {Binding[]} bindings
 */
export function wantsTyping({ prompt }, bindings) {
  const hasMove = bindings.some((binding) => !binding.hidden && !binding.quits);
  return (prompt !== null && prompt.asks !== "command") || !hasMove;
}

/**
 * @param {Action} click
 * @param {Board} board
 * @param {Point} cell
 */
export function clickCommand(click, board, { x, y }) {
  /** @type {Record<string, string | undefined>} */
  const values = {
    "{x}": String(x + 1),
    "{y}": String(y + 1),
    "{column}": [...board.column_labels][x],
    "{row}": board.row_labels[y],
  };
  return click.command.replace(/\{(?:x|y|column|row)\}/g, (name) => values[name] ?? "");
}
