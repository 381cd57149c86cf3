// What a leaderboard's URL asks for, and the scores that answer it.

import { findContest, loadCatalog } from "./catalog.js";
import { describeDeadline } from "./contest_list.js";
import { loadScores, tablesOf } from "./score_tables.js";

/** @import { Catalog } from "../types.js" */
/** @import { Table } from "./score_tables.js" */

/**
 * @typedef {object} Leaderboard
 * @property {Catalog} catalog
 * @property {string} id The game's.
 * @property {string} title The game's, or its id if it has been removed.
 * @property {string} source Names the contest, and whether these are standings.
 * @property {string} description
 * @property {Table[]} tables Every variant's.
 * @property {Table[]} shown Those that the URL asks for.
 */

export const maxRows = 100;

/**
 * @param {string} id
 * @param {URLSearchParams} query
 * @returns {Promise<Leaderboard>}
 */
export async function loadLeaderboard(id, query) {
  const contest = query.get("contest");
  const variant = query.get("variant");
  const standings = query.get("standings") === "1" ? 1 : null;
  const [catalog, rows] = await Promise.all([
    loadCatalog(),
    loadScores(id, { contest, standings, top: maxRows }),
  ]);
  const tables = tablesOf(rows);
  const game = catalog.games.find((each) => each.id === id);
  const facts = [
    contest === catalog.today ? "Today’s game" : contest && `Contest ${contest}`,
    standings ? "Each player’s best" : "Best scores",
    game && (game.best_score === "low" ? "lowest wins" : "highest wins"),
    contest && describeDeadline(findContest(catalog, id, contest)),
  ];
  return {
    catalog,
    id,
    title: game?.title ?? id,
    source: `${contest} ${standings}`,
    description: facts.filter(Boolean).join(" · "),
    tables,
    shown: tables.filter((table) => variant === null || table.variant === variant),
  };
}

/**
 * Whether the tables need their variants' names to be told apart from the page's heading.
 * @param {Table[]} tables
 * @param {URLSearchParams} query
 */
export function needCaptions(tables, query) {
  const obvious = query.has("contest") ? /^contest [^;]*$/ : /^$/;
  return tables.some(({ variant }) => !obvious.test(variant));
}
