// All the boards of a frame: they share the room, scroll together and have one cursor on show.

import { element } from "../dom.js";
import { findPlayer } from "./appearance.js";
import { clickCommand } from "./bindings.js";
import { fitBoards, mainBoardIndex, takesClicks } from "./board_fit.js";
import { BoardView } from "./board_view.js";
import { iconButton } from "./icons.js";

/** @import { Board, Place, Point } from "./types.js" */

const mostBoards = 64;

/** The share of the view that is kept between a followed cell and each edge. */
const followMargin = 0.42;

/** @type {Readonly<Record<string, Point>>} */
const cursorSteps = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  home: { x: -Infinity, y: 0 },
  end: { x: Infinity, y: 0 },
  pageup: { x: 0, y: -Infinity },
  pagedown: { x: 0, y: Infinity },
};

/**
 * How far to scroll along one axis, to bring `place` well inside the view.
 * @param {number} place
 * @param {number} start
 * @param {number} length
 */
function scrollNeeded(place, start, length) {
  const margin = length * followMargin;
  return Math.min(0, place - start - margin) + Math.max(0, place - start - length + margin);
}

export class BoardsView {
  #row = element("div", { class: "boards" });
  viewport = element("div", { class: "boards-viewport" }, this.#row);
  zoom = iconButton("zoom", "Show the whole board", () => {
    this.#wantsWhole = !this.#wantsWhole;
    this.#layOut();
  });
  element = element("div", { class: "run-stage" }, this.viewport);

  /** @type {Board[]} */
  #boards = [];
  /** @type {BoardView[]} */
  #views = [];
  /** @type {(Place & {fill: string})[]} */
  #hinted = [];
  /** @type {number | null} The board that the player last chose. */
  #chosen = null;
  #room = { width: 0, height: 0 };
  #wantsWhole = false;
  #followed = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.zoom.hidden = true;
    const observer = new ResizeObserver(() => {
      const { offsetWidth: width, offsetHeight: height } = this.viewport;
      this.#room = { width, height };
      this.#layOut();
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    this.viewport.addEventListener("scroll", () => this.#paint(), { passive: true });
    this.viewport.addEventListener("focusin", ({ target }) => {
      this.#chosen = this.#views.findIndex((view) => view.grid === target);
      this.#paint();
    });
  }

  /** Whether a drag is needed for scrolling, and so cannot be a swipe. */
  get pans() {
    return this.viewport.classList.contains("pans");
  }

  /** @returns {Place | null} */
  get cursor() {
    const isChosen = this.#chosen !== null && this.#chosen in this.#views;
    const board = isChosen ? Number(this.#chosen) : mainBoardIndex(this.#boards);
    const view = this.#views[board];
    return view ? { board, ...view.cursor } : null;
  }

  /** @param {Board[]} boards */
  show(boards) {
    const wasClickable = this.#boards.some(takesClicks);
    this.#boards = boards.slice(0, mostBoards);
    this.#hinted = [];
    for (const view of this.#views.splice(this.#boards.length)) {
      view.element.remove();
    }
    for (const board of this.#boards.slice(this.#views.length)) {
      const view = new BoardView(`cell-${this.#views.length}`, board);
      this.#views.push(view);
      this.#row.append(view.element);
    }
    if (!wasClickable && this.#boards.some(takesClicks)) {
      this.#chosen = null;
    }
    this.#layOut({ isRescaled: false });
  }

  /**
   * Colours cells until the next frame, and puts the cursor on the first.
   * @param {Place[]} cells
   * @param {string} command
   */
  showHint(cells, command) {
    // Green invites a plain click, which would open the mine that a hint says to flag.
    const isSecondClick = cells.some((cell) => {
      const board = this.#boards[cell.board];
      return board?.second_click && clickCommand(board.second_click, board, cell) === command;
    });
    this.#hinted = cells.map((cell) => ({ ...cell, fill: isSecondClick ? "orange" : "green" }));
    const [first] = cells;
    const board = first && this.#boards[first.board];
    if (first && board && takesClicks(board)) {
      this.placeCursor(first);
      this.#bringIntoView(first);
    }
    this.#paint();
  }

  /** @param {boolean} isShown */
  showCursor(isShown) {
    this.element.classList.toggle("shows-cursor", isShown);
  }

  /** @param {Place} place */
  placeCursor({ board, x, y }) {
    const view = this.#views[board];
    if (view) {
      this.#chosen = board;
      view.cursor = { x, y };
      this.#paint();
    }
  }

  /**
   * @param {string} key
   * @returns {boolean} False if that key does not move a cursor.
   */
  moveCursor(key) {
    const step = cursorSteps[key];
    const from = this.cursor;
    if (!step || !from) {
      return false;
    }
    this.placeCursor({ board: from.board, x: from.x + step.x, y: from.y + step.y });
    this.#bringIntoView(this.cursor ?? from);
    this.showCursor(true);
    this.focus();
    return true;
  }

  /** @returns {boolean} False if there is no board. */
  focus() {
    const view = this.#views[this.cursor?.board ?? 0];
    view?.focus();
    return view !== undefined;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Place | null}
   */
  placeOf(target) {
    for (const [board, view] of this.#views.entries()) {
      const cell = view.cellOf(target);
      if (cell) {
        return { board, ...cell };
      }
    }
    return null;
  }

  #layOut({ isRescaled = true } = {}) {
    const { cells, canZoom, scrolls } = fitBoards(this.#boards, this.#room, this.#wantsWhole);
    this.#boards.forEach((board, index) => this.#views[index]?.layOut(board, cells[index] ?? 1));
    this.zoom.hidden = !canZoom;
    this.zoom.ariaPressed = String(this.#wantsWhole);
    this.viewport.classList.toggle("scrolls", scrolls);
    // A board that follows its player, and can be seen whole, leaves drags free for steering.
    const isSteered = canZoom && !this.#boards.some(takesClicks) && this.#boards.some(findPlayer);
    this.viewport.classList.toggle("pans", scrolls && !isSteered);
    if (scrolls) {
      this.#followPlayer(isRescaled);
    }
    this.#paint();
  }

  /**
   * The view stays where the player has scrolled it, until their piece moves.
   * @param {boolean} isRescaled
   */
  #followPlayer(isRescaled) {
    const players = this.#boards.map(findPlayer);
    const board = players.findIndex((player) => player !== null);
    const player = players[board];
    const followed = JSON.stringify(players);
    if (player && (isRescaled || followed !== this.#followed)) {
      this.#bringIntoView({ board, ...player });
    }
    this.#followed = followed;
  }

  /** @param {Place} place */
  #bringIntoView(place) {
    const cell = this.#views[place.board]?.rectangleOf(place);
    const view = this.viewport.getBoundingClientRect();
    if (cell) {
      this.viewport.scrollBy(
        scrollNeeded(cell.x + cell.width / 2, view.x, view.width),
        scrollNeeded(cell.y + cell.height / 2, view.y, view.height),
      );
    }
  }

  #paint() {
    const current = this.cursor?.board;
    this.#views.forEach((view, board) => {
      view.element.classList.toggle("has-cursor", board === current);
      view.paint(
        this.viewport,
        this.#hinted.filter((cell) => cell.board === board),
      );
    });
  }
}
