// How large the cells of a frame's boards are, in the room that they have. Lengths are CSS pixels.

/** @import { Board } from "./types.js" */
/** @typedef {{width: number, height: number}} Size */

// These four agree with board.css.
const padding = 6;
const gap = 14;
const titleHeight = 26;
const columnLabelHeight = 18;

const labelLetterWidth = 8;
const longestRowLabel = 12;

/**
 * Where its cells would be under `small`, a board scrolls with cells of `zoomed`. The player may
 * still see it whole, down to `least`. A finger needs larger cells than an eye does.
 */
const cellsToSee = { least: 5, small: 11, zoomed: 22 };
const cellsToClick = { least: 8, small: 22, zoomed: 32 };

/** A board that is far smaller than another, such as a preview, leaves that one the room. */
const minorScale = 0.65;

/** @param {Board} board */
export const takesClicks = (board) => board.click !== null || board.second_click !== null;

/** @param {Board} board */
export function rowLabelWidth(board) {
  const letters = Math.max(0, ...board.row_labels.map((label) => [...label].length));
  return letters === 0 ? 0 : Math.min(letters, longestRowLabel) * labelLetterWidth + padding;
}

/**
 * The board that the game is about: the largest of those that take clicks, or else of all.
 * @param {Board[]} boards
 */
export function mainBoardIndex(boards) {
  const wantsClicks = boards.some(takesClicks);
  const areas = boards.map((board) =>
    wantsClicks && !takesClicks(board) ? 0 : board.width * board.height,
  );
  return Math.max(0, areas.indexOf(Math.max(...areas)));
}

/**
 * Whether the boards fit when they stand side by side, and wrap into rows where they must.
 * @param {Size[]} sizes
 * @param {Size} room
 */
function fitsInRows(sizes, room) {
  const width = room.width - 2 * padding;
  let [x, top, bottom] = [0, 0, 0];
  for (const size of sizes) {
    if (x > 0 && x + size.width > width) {
      [x, top] = [0, bottom + gap];
    }
    x += size.width + gap;
    bottom = Math.max(bottom, top + size.height);
  }
  return bottom <= room.height - 2 * padding && sizes.every((size) => size.width <= width);
}

/**
 * @param {Board[]} boards
 * @param {Size} room
 * @param {boolean} wantsWhole The player would rather have small cells than scroll.
 * @returns {{cells: number[], canZoom: boolean, scrolls: boolean}} A cell's side for each board.
 */
export function fitBoards(boards, room, wantsWhole) {
  const mostCells = Math.max(...boards.map((board) => board.width * board.height));
  const parts = boards.map((board) => ({
    board,
    scale: !takesClicks(board) && 4 * board.width * board.height < mostCells ? minorScale : 1,
    left: rowLabelWidth(board),
    top: (board.title ? titleHeight : 0) + (board.column_labels ? columnLabelHeight : 0),
  }));
  const sizesAt = (/** @type {number} */ cell) =>
    parts.map(({ board, scale, left, top }) => ({
      width: left + board.width * Math.round(cell * scale),
      height: top + board.height * Math.round(cell * scale),
    }));

  const { least, small, zoomed } = boards.some(takesClicks) ? cellsToClick : cellsToSee;
  const longestSide = Math.max(4, ...boards.flatMap((board) => [board.width, board.height]));
  let cell = Math.max(72, Math.floor(520 / longestSide));
  while (cell >= least && !fitsInRows(sizesAt(cell), room)) {
    --cell;
  }
  const canZoom = cell >= least && cell < small;
  const scrolls = cell < least || (canZoom && !wantsWhole);
  const chosen = scrolls ? zoomed : cell;
  return { cells: parts.map(({ scale }) => Math.round(chosen * scale)), canZoom, scrolls };
}
