// One board, as a grid with named cells, a title, labels and a cursor.

import { element, fill } from "../dom.js";
import { appearanceOf, hasOwnEdge } from "./appearance.js";
import { rowLabelWidth } from "./board_fit.js";
import { paintCell } from "./cell.js";
import { describeCell } from "./description.js";

/** @import { Area, Board, Point } from "./types.js" */

/** A board with more cells has elements only for those in view and a margin around them. */
const mostWholeCells = 2500;
const marginCells = 6;

/**
 * The cells to draw along one side. Starting at an even one keeps the floor's checks still.
 * @param {number} hidden How many cells have scrolled out of view.
 * @param {number} inView
 * @param {number} all
 */
function spanToDraw(hidden, inView, all) {
  const length = Math.min(all - (all % 2), 2 * Math.ceil(inView / 2) + 2 * marginCells) + (all % 2);
  const start = 2 * Math.floor((hidden - marginCells) / 2);
  return { start: Math.max(0, Math.min(start, all - length)), length };
}

export class BoardView {
  #title = element("h2", { class: "board-title" });
  #columnLabels = element("div", { class: "column-labels", "aria-hidden": "true" });
  #rowLabels = element("div", { class: "row-labels", "aria-hidden": "true" });
  #cursorMark = element("div", { class: "board-cursor" });
  grid = element("div", { class: "cells", role: "grid", tabindex: 0 });
  element = element(
    "div",
    { class: "board" },
    this.#title,
    this.#columnLabels,
    this.#rowLabels,
    element("div", { class: "board-cells" }, this.grid, this.#cursorMark),
  );

  #id;
  #board;
  #cellSize = 1;
  #shownLabels = "";
  /** @type {string[]} */
  #columns = [];
  /** @type {Area} */
  #drawn = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {{element: HTMLElement, look: string, name: string}[]} Those of #drawn, row by row. */
  #cells = [];
  /** @type {Point | null} */
  #cursor = null;

  /**
   * @param {string} id Unique in the page.
   * @param {Board} board
   */
  constructor(id, board) {
    this.#id = id;
    this.#board = board;
    this.grid.addEventListener("keydown", ({ key }) => {
      if (key === "Tab") {
        this.grid.classList.remove("is-given-focus");
      }
    });
  }

  focus() {
    this.grid.classList.add("is-given-focus");
    this.grid.focus({ preventScroll: true });
  }

  /** It begins in the middle, and is always inside the board. */
  get cursor() {
    const { width, height } = this.#board;
    const { x, y } = this.#cursor ?? { x: (width - 1) >> 1, y: (height - 1) >> 1 };
    return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
  }

  set cursor(cell) {
    this.#cursor = cell;
  }

  /**
   * Takes a new board or scale. Its cells change at the next `paint`.
   * @param {Board} board
   * @param {number} cellSize
   */
  layOut(board, cellSize) {
    this.#board = board;
    this.#cellSize = cellSize;
    this.#setProperties({ cell: `${cellSize}px`, columns: board.width, rows: board.height });
    this.grid.classList.toggle("has-grid", board.grid);
    this.grid.classList.toggle("has-outline", !hasOwnEdge(board));
    this.grid.classList.toggle("takes-clicks", board.click !== null);

    const labels = JSON.stringify([board.title, board.column_labels, board.row_labels]);
    if (labels !== this.#shownLabels) {
      this.#shownLabels = labels;
      this.#columns = [...board.column_labels];
      const spans = (/** @type {string[]} */ all) => all.map((text) => element("span", {}, text));
      this.#title.textContent = board.title;
      this.#title.hidden = !board.title;
      this.grid.ariaLabel = board.title || "Board";
      fill(this.#columnLabels, spans(this.#columns));
      fill(this.#rowLabels, spans(board.row_labels));
      this.#setProperties({ "label-width": `${rowLabelWidth(board)}px` });
    }
  }

  /**
   * Changes only the cells that differ from what is on show.
   * @param {Element} viewport What the board scrolls in.
   * @param {(Point & {fill: string})[]} hinted
   */
  paint(viewport, hinted) {
    const area = this.#areaToDraw(viewport);
    this.#makeCells(area);
    this.#cells.forEach((cell, index) => {
      const x = area.x + (index % area.width);
      const y = area.y + Math.floor(index / area.width);
      const hint = hinted.find((each) => each.x === x && each.y === y);
      const seen = { ...appearanceOf(this.#board, { x, y }), ...(hint && { fill: hint.fill }) };
      const look = Object.values(seen).join("\n");
      if (look !== cell.look) {
        cell.look = look;
        paintCell(cell.element, seen);
      }
      const [column, row] = [this.#columns[x] ?? x + 1, this.#board.row_labels[y] ?? y + 1];
      const name = `${hint ? "hint: " : ""}${describeCell(seen)}, column ${column}, row ${row}`;
      if (name !== cell.name) {
        cell.name = name;
        cell.element.ariaLabel = name;
      }
    });
    this.#showCursor();
  }

  /**
   * Where a cell is in the window.
   * @param {Point} cell
   */
  rectangleOf({ x, y }) {
    const { left, top } = this.grid.getBoundingClientRect();
    const side = this.#cellSize;
    return new DOMRect(left + x * side, top + y * side, side, side);
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Point | null}
   */
  cellOf(target) {
    const node = target instanceof Node ? target : null;
    const index = this.#cells.findIndex((cell) => cell.element.contains(node));
    const { x, y, width } = this.#drawn;
    return index < 0 ? null : { x: x + (index % width), y: y + Math.floor(index / width) };
  }

  /** @param {Element} viewport */
  #areaToDraw(viewport) {
    const { width, height } = this.#board;
    if (width * height <= mostWholeCells) {
      return { x: 0, y: 0, width, height };
    }
    const view = viewport.getBoundingClientRect();
    const first = this.rectangleOf({ x: 0, y: 0 });
    const side = this.#cellSize;
    const across = spanToDraw((view.left - first.left) / side, view.width / side, width);
    const down = spanToDraw((view.top - first.top) / side, view.height / side, height);
    return { x: across.start, y: down.start, width: across.length, height: down.length };
  }

  /** @param {Area} area */
  #makeCells(area) {
    const before = this.#drawn;
    const isResized = area.width !== before.width || area.height !== before.height;
    this.#drawn = area;
    this.grid.ariaRowCount = String(this.#board.height);
    this.grid.ariaColCount = String(this.#board.width);
    if (isResized) {
      const elements = Array.from({ length: area.height }, () =>
        Array.from({ length: area.width }, () => element("div", { role: "gridcell" })),
      );
      fill(
        this.grid,
        elements.map((row) => element("div", { class: "cell-row", role: "row" }, row)),
      );
      this.#cells = elements.flat().map((cell) => ({ element: cell, look: "", name: "" }));
    }
    if (isResized || area.x !== before.x || area.y !== before.y) {
      this.#setProperties({ "first-column": area.x, "first-row": area.y });
      [...this.grid.children].forEach((row, down) => {
        row.ariaRowIndex = String(area.y + down + 1);
        [...row.children].forEach((cell, across) => {
          cell.ariaColIndex = String(area.x + across + 1);
          cell.id = `${this.#id}-${area.x + across}-${area.y + down}`;
        });
      });
    }
  }

  #showCursor() {
    const { x, y } = this.cursor;
    this.#cursorMark.style.setProperty("translate", `${100 * x}% ${100 * y}%`);
    // A screen reader reads the cell under a cursor whenever it changes, so one that the player
    // has no use for would only chatter.
    const isUsed = this.#cursor !== null || this.#board.click !== null;
    const cell = isUsed ? document.getElementById(`${this.#id}-${x}-${y}`) : null;
    if (cell) {
      this.grid.setAttribute("aria-activedescendant", cell.id);
    } else {
      this.grid.removeAttribute("aria-activedescendant");
    }
  }

  /** @param {Record<string, string | number>} properties */
  #setProperties(properties) {
    for (const [name, value] of Object.entries(properties)) {
      this.element.style.setProperty(`--${name}`, String(value));
    }
  }
}
