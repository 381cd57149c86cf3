import { get } from "../api.js";
import { element } from "../dom.js";
import { currentName } from "../stored_name.js";
import { playerName } from "./parts.js";
import { capitalised, describeAge } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Row } from "../types.js" */

/** @typedef {{variant: string, rows: Row[]}} Table */

/**
 * @param {string} game
 * @param {{top: number, contest?: string | null, standings?: 1 | null}} query
 * @returns {Promise<Row[]>}
 */
export function loadScores(game, query) {
  return get(`/page/scores/${game}`, query);
}

/**
 * Each variant has a table of its own. The usual game's comes first, and level 2 before level 10.
 * @param {Row[]} rows
 * @returns {Table[]}
 */
export function tablesOf(rows) {
  const variants = [...new Set(rows.map((row) => row.variant))];
  return variants
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((variant) => ({ variant, rows: rows.filter((row) => row.variant === variant) }));
}

/** @param {string} variant */
export function nameVariant(variant) {
  return capitalised(variant) || "The usual game";
}

/**
 * A glance at a game's scores: the usual game's table, or else the fullest.
 * @param {Row[]} rows
 */
export function topScores(rows) {
  const tables = tablesOf(rows);
  const table =
    tables.find(({ variant }) => variant === "") ??
    tables.sort((a, b) => b.rows.length - a.rows.length)[0];
  if (!table) {
    return element("p", { class: "soft" }, "No scores yet. Yours could be the first.");
  }
  return scoreTable(table, { isBrief: true, hasCaption: table.variant !== "" });
}

/**
 * @param {Table} table
 * @param {{isBrief?: boolean, hasCaption: boolean, isNew?: (row: Row) => boolean}} options
 */
export function scoreTable({ variant, rows }, options) {
  const { isBrief = false, hasCaption, isNew = () => false } = options;
  const hasAttempts = !isBrief && rows.some((row) => row.attempts !== undefined);
  /** @type {{name: string, title: string, cell: (row: Row) => Child[]}[]} */
  const columns = [
    { name: "rank", title: "Rank", cell: (row) => [element("span", {}, row.rank)] },
    { name: "player", title: "Player", cell: (row) => playerCell(row, isNew(row)) },
    { name: "score", title: "Score", cell: (row) => [row.score] },
  ];
  if (hasAttempts) {
    columns.push({ name: "attempts", title: "Attempts", cell: (row) => [row.attempts] });
  }
  if (!isBrief) {
    columns.push(
      { name: "notes", title: "Notes", cell: (row) => [notesOn(row)] },
      { name: "date", title: "Played", cell: (row) => [describeAge(row.played_at)] },
    );
  }
  if (rows.some((row) => row.can_replay)) {
    columns.push({ name: "replay", title: "Replay", cell: (row) => [replayLink(row)] });
  }

  const headings = columns.map(({ name, title }) =>
    element("th", { class: name, scope: "col" }, title),
  );
  const lines = rows.map((row) =>
    element(
      "tr",
      {
        "data-key": row.id,
        "data-rank": row.rank,
        class: `${isOwn(row) ? "is-own" : ""} ${isNew(row) ? "is-new" : ""}`.trim() || null,
      },
      columns.map(({ name, cell }) => element("td", { class: name }, cell(row))),
    ),
  );
  return element(
    "table",
    { class: "scores" },
    element("caption", { class: hasCaption ? null : "visually-hidden" }, nameVariant(variant)),
    element("thead", {}, element("tr", {}, headings)),
    element("tbody", {}, lines),
  );
}

/** @param {Row} row */
export function isOwn(row) {
  return row.player === currentName();
}

/**
 * @param {Row} row
 * @param {boolean} isNew
 */
function playerCell(row, isNew) {
  /** @param {string} style @param {string} text */
  const badge = (style, text) => [" ", element("span", { class: `badge ${style}` }, text)];
  return [
    playerName(row.player),
    ...(isOwn(row) ? badge("own", "you") : []),
    ...(row.assisted ? badge("warn", "assisted") : []),
    ...(isNew ? badge("good", "new") : []),
  ];
}

/** @param {Row} row */
function notesOn({ source, outcome, details }) {
  const facts = Object.entries(details).map(
    ([name, value]) => `${name.replaceAll("_", " ")} ${value}`,
  );
  return [source === "imported" ? source : outcome, ...facts].join(", ");
}

/** @param {Row} row */
function replayLink(row) {
  const label = `Replay ${row.score} by ${row.player}`;
  return (
    row.can_replay &&
    element("a", {
      class: "replay-link",
      href: `/replays/${row.id}`,
      "aria-label": label,
      title: label,
    })
  );
}
