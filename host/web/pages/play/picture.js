// A game's picture, drawn from one of its frames.

import { element } from "../dom.js";
import { appearanceOf, hasOwnEdge } from "./appearance.js";
import { paintCell } from "./cell.js";

/** @import { Area, Board, Frame, Game } from "./types.js" */

const mostBoards = 3;
const mostLines = 5;
const mostActions = 3;
const largestWhole = { width: 26, height: 22 };
const detail = { width: 21, height: 13 };
const scenery = new Set(["none", "floor", "wall", "fog"]);

/**
 * All of a small board. Of a large one, the part around the middle of all that is not scenery.
 * @param {Board} board
 * @returns {Area}
 */
function areaToShow(board) {
  if (board.width <= largestWhole.width && board.height <= largestWhole.height) {
    return { x: 0, y: 0, width: board.width, height: board.height };
  }
  const things = board.roles.flatMap((row, y) =>
    row.flatMap((role, x) => (scenery.has(role) ? [] : { x, y })),
  );
  const span = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ side) => {
    const length = Math.min(board[side], detail[side]);
    const middle = things.reduce((sum, thing) => sum + thing[axis], 0) / (things.length || 1);
    const start = Math.max(0, Math.min(Math.round(middle - length / 2), board[side] - length));
    return { start, length };
  };
  const across = span("x", "width");
  const down = span("y", "height");
  return { x: across.start, y: down.start, width: across.length, height: down.length };
}

/**
 * @param {Board} board
 * @param {Area} area
 */
function drawBoard(board, area) {
  const cells = element("div", { class: "cells" });
  cells.classList.toggle("has-grid", board.grid);
  cells.classList.toggle("has-outline", !hasOwnEdge(board));
  for (let y = area.y; y < area.y + area.height; ++y) {
    const row = cells.appendChild(element("div", { class: "cell-row" }));
    for (let x = area.x; x < area.x + area.width; ++x) {
      paintCell(row.appendChild(element("div", {})), appearanceOf(board, { x, y }));
    }
  }
  return cells;
}

/** @param {Board[]} boards */
function drawBoards(boards) {
  const shown = boards.map((board) => ({ board, area: areaToShow(board) }));
  const row = element("div", { class: "frame-picture-boards" });
  row.append(...shown.map(({ board, area }) => drawBoard(board, area)));
  const columns = shown.reduce((sum, { area }) => sum + area.width + 1, -1);
  row.style.setProperty("--columns", String(columns));
  row.style.setProperty("--rows", String(Math.max(...shown.map(({ area }) => area.height))));
  return row;
}

/**
 * A page with the game's own opening words, and its first choices.
 * @param {Frame} frame
 * @param {Pick<Game, "title" | "summary">} game
 */
function drawText(frame, game) {
  const lines = frame.text.filter((line) => line.trim()).slice(0, mostLines);
  const choices = frame.actions.filter((action) => !action.hidden && !action.quits);
  return element(
    "div",
    { class: "frame-picture-page" },
    element("strong", {}, game.title),
    element("p", {}, lines.join(" ") || game.summary),
    element(
      "div",
      {},
      ...choices
        .slice(0, mostActions)
        .map((action) => element("span", {}, action.label || action.command)),
    ),
  );
}

/**
 * A decorative element that fills its container, which must have a size of its own.
 * @param {Frame} frame
 * @param {Pick<Game, "title" | "summary">} game
 */
export function drawPicture(frame, game) {
  const boards = frame.boards.filter((board) => board.width * board.height > 0);
  return element(
    "div",
    { class: "frame-picture", "aria-hidden": "true" },
    boards.length > 0 ? drawBoards(boards.slice(0, mostBoards)) : drawText(frame, game),
  );
}
