// Cells in words, for a screen reader. The words follow ui/plain/description.cpp.

import { appearanceOf, findPlayer } from "./appearance.js";

/** @import { Appearance } from "./appearance.js" */
/** @import { Board } from "./types.js" */

const things = new Set(["box", "flag", "mine", "pit"]);
const figures = new Set(["block", "outline", "disc", "ring", "diamond", "star", "cross"]);

/** At a corner, these would only make every move longer to hear. */
const dull = new Set(["edge", "empty", "floor", "wall", "unseen"]);

/** @type {[name: string, across: number, down: number][]} */
const ways = [
  ["Up", 0, -1],
  ["Down", 0, 1],
  ["Left", -1, 0],
  ["Right", 1, 0],
  ["Up left", -1, -1],
  ["Up right", 1, -1],
  ["Down left", -1, 1],
  ["Down right", 1, 1],
];

/** @param {Appearance} cell */
function nameContent({ role, shape, text, hasLabel, ink, fill }) {
  if (hasLabel) {
    return text;
  }
  if (things.has(shape)) {
    return shape;
  }
  if (figures.has(shape) && ["none", "floor", "body"].includes(role)) {
    // Such pieces differ by their colour alone.
    const colour = shape === "block" ? fill : ink;
    return colour === "text" || colour === "faint" ? shape : `${colour} ${shape}`;
  }
  if (role !== "none" && role !== "floor") {
    return role === "fog" ? "unseen" : role;
  }
  return text || (role === "floor" && shape === "none" ? "floor" : "empty");
}

/** @param {Appearance} cell */
export function describeCell(cell) {
  return (cell.isMarked ? "marked " : "") + nameContent(cell);
}

/**
 * Where the player is and what is around them, or nothing if no board has one.
 * @param {Board[]} boards
 */
export function describeSurroundings(boards) {
  for (const board of boards) {
    const player = findPlayer(board);
    if (player) {
      const around = ways.flatMap(([name, across, down]) => {
        const cell = { x: player.x + across, y: player.y + down };
        const isInside = board.roles[cell.y]?.[cell.x] !== undefined;
        const there = isInside ? describeCell(appearanceOf(board, cell)) : "edge";
        return across !== 0 && down !== 0 && dull.has(there) ? [] : `${name}: ${there}.`;
      });
      return [`You are in column ${player.x + 1}, row ${player.y + 1}.`, ...around].join(" ");
    }
  }
  return "";
}
