// A leaderboard that fills the screen, to be read from the back of a room.

import { isLoopback } from "../api.js";
import { element } from "../dom.js";
import { scoresUrl } from "./catalog.js";
import { needCaptions } from "./leaderboard.js";
import { emptyState } from "./parts.js";
import { scoreTable } from "./score_tables.js";

/** @import { Arrivals } from "./arrivals.js" */
/** @import { Leaderboard } from "./leaderboard.js" */
/** @import { Table } from "./score_tables.js" */

const maxColumns = 3;
const rowsPerColumn = 12;
/** Up to this many rows in all leave room for larger type. */
const fewRows = 8;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function setUpProjector(main, signal) {
  main.classList.add("projector");
  signal.addEventListener("abort", () => {
    if (document.fullscreenElement) {
      void document.exitFullscreen();
    }
  });
}

/**
 * @param {Leaderboard} board
 * @param {URLSearchParams} query
 * @param {Arrivals} arrivals
 */
export function projectorView({ id, title, description, shown }, query, { isNew }) {
  const hasCaption = needCaptions(shown, query);
  const columns = columnsOf(shown);
  const leftOut = countRows(shown) - countRows(columns);
  const isLarge = columns.length === 1 && countRows(columns) <= fewRows;
  const usualQuery = Object.fromEntries([...query].filter(([key]) => key !== "view"));
  return [
    element(
      "header",
      {},
      element("div", {}, element("h1", {}, title), element("p", { class: "soft" }, description)),
      !isLoopback &&
        element("p", { class: "address" }, "Play at ", element("b", {}, location.host)),
    ),
    columns.length === 0
      ? emptyState("No scores yet", element("p", {}, "Who will be first?"))
      : element(
          "div",
          { class: "projector-columns", "data-large": isLarge },
          columns.map((table) => scoreTable(table, { isBrief: true, hasCaption, isNew })),
        ),
    element(
      "footer",
      { class: "row" },
      element("p", { class: "soft" }, leftOut > 0 && `And ${leftOut} more`),
      document.fullscreenEnabled &&
        element("button", { class: "button small", onclick: toggleFullScreen }, "Full screen"),
      element("a", { class: "button small", href: scoresUrl(id, usualQuery) }, "Usual view"),
    ),
  ];
}

/**
 * One table runs on through the columns. Of several, those with the latest scores get one each.
 * @param {Table[]} tables
 * @returns {Table[]}
 */
function columnsOf(tables) {
  const [only] = tables;
  if (only && tables.length === 1) {
    const count = Math.min(maxColumns, Math.ceil(only.rows.length / rowsPerColumn));
    const length = Math.min(rowsPerColumn, Math.ceil(only.rows.length / count));
    return Array.from({ length: count }, (_, column) => ({
      variant: only.variant,
      rows: only.rows.slice(column * length, (column + 1) * length),
    }));
  }
  /** @param {Table} table */
  const latest = ({ rows }) => Math.max(...rows.map((row) => row.id));
  const recent = [...tables].sort((a, b) => latest(b) - latest(a)).slice(0, maxColumns);
  return tables
    .filter((table) => recent.includes(table))
    .map(({ variant, rows }) => ({ variant, rows: rows.slice(0, rowsPerColumn) }));
}

/** @param {Table[]} tables */
function countRows(tables) {
  return tables.reduce((count, table) => count + table.rows.length, 0);
}

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}
