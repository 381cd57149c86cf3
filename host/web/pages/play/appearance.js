// What a cell's glyph, role and look come to. The rules are those of ui/visual/appearance.cpp.

/** @import { Board, Point } from "./types.js" */

/**
 * @typedef {object} Appearance
 * @property {string} role
 * @property {string} shape With "none", the cell is drawn as its role.
 * @property {string} text The label, or else the glyph. It is empty for the dot of a bare floor.
 * @property {boolean} hasLabel
 * @property {string} ink "none" for text that only has to be readable on its fill.
 * @property {string} fill
 * @property {boolean} isRaised It is a square in its fill, which stands apart from its neighbours.
 * @property {boolean} isMarked
 */

/** @type {Readonly<Record<string, string>>} */
const roleInks = {
  floor: "faint",
  wall: "wall",
  player: "cyan",
  body: "teal",
  treasure: "yellow",
  hazard: "orange",
  enemy: "magenta",
  shot: "blue",
  exit: "green",
  fog: "faint",
};

/** @type {WeakMap<Board, string[][]>} */
const glyphs = new WeakMap();

/**
 * A cell is a code point, which a string's index does not count.
 * @param {Board} board
 * @param {Point} cell
 */
function glyphAt(board, { x, y }) {
  const rows = glyphs.get(board) ?? [];
  glyphs.set(board, rows);
  rows[y] ??= [...(board.rows[y] ?? "")];
  return rows[y][x] ?? " ";
}

/**
 * @param {Board} board
 * @param {Point} cell
 * @returns {Appearance}
 */
export function appearanceOf(board, cell) {
  const { x, y } = cell;
  const role = board.roles[y]?.[x] ?? "none";
  const label = board.labels?.[y]?.[x] ?? "";
  const glyph = glyphAt(board, cell);
  let shape = board.shapes?.[y]?.[x] ?? "none";
  let ink = board.inks?.[y]?.[x] ?? "none";
  let fill = board.fills?.[y]?.[x] ?? "none";

  if (shape === "none" && label) {
    shape = "glyph";
  }
  const isText = shape === "glyph" || shape === "tile" || (shape === "none" && role === "none");
  if (ink === "none" && (!isText || fill === "none")) {
    ink = roleInks[role] ?? "text";
  }
  const isCover = role === "fog" && board.click !== null;
  const isRaised = isCover || shape === "tile" || shape === "block";
  if (isRaised && fill === "none") {
    const plainFill = shape === "block" ? ink : "empty_tile";
    fill = isCover ? "cover" : plainFill;
  }
  const isBlank = glyph === " " || (role === "floor" && glyph === ".");
  const text = label || (isBlank ? "" : glyph);
  const isMarked = board.marked?.[y]?.[x] ?? false;
  return { role, shape, text, hasLabel: label !== "", ink, fill, isRaised, isMarked };
}

/**
 * The first cell that is the player.
 * @param {Board} board
 * @returns {Point | null}
 */
export function findPlayer(board) {
  const y = board.roles.findIndex((row) => row.includes("player"));
  return y < 0 ? null : { x: board.roles[y]?.indexOf("player") ?? 0, y };
}

/**
 * Whether a wall is the first thing that is met from every side, so that no outline is needed.
 * @param {Board} board
 */
export function hasOwnEdge({ roles, grid }) {
  const columns = (roles[0] ?? []).map((_, x) => roles.map((row) => row[x]));
  const isWalledIn = (/** @type {(string | undefined)[]} */ line) => {
    const things = line.filter((role) => role !== "none");
    return things[0] === "wall" && things.at(-1) === "wall";
  };
  return !grid && roles.every(isWalledIn) && columns.every(isWalledIn);
}
