import { ApiError, get } from "../api.js";

/** @import { Catalog, Contest, Game } from "../types.js" */

/** @returns {Promise<Catalog>} */
export function loadCatalog() {
  return get("/page/games");
}

/**
 * @param {Catalog} catalog
 * @param {string | undefined} id
 */
export function findGame(catalog, id) {
  const game = catalog.games.find((each) => each.id === id);
  if (!game) {
    throw new ApiError(404, "This server has no such game. Check the link, or pick another.");
  }
  return game;
}

/**
 * Two humans cannot enter a contest.
 * @param {Game} game
 */
export function takesContests(game) {
  return game.seats === 1 || game.has_computer;
}

/**
 * The contest of this name, which has no limits unless the server has rules for it.
 * @param {Catalog} catalog
 * @param {string} game
 * @param {string} name
 * @returns {Contest}
 */
export function findContest(catalog, game, name) {
  return (
    catalog.contests.find((contest) => contest.game === game && contest.name === name) ?? {
      name,
      game,
      max_attempts: null,
      deadline: null,
      is_closed: false,
      attempts: 0,
    }
  );
}

/**
 * @param {string} game
 * @param {Record<string, string>} [query]
 */
export function scoresUrl(game, query = {}) {
  const search = new URLSearchParams(query).toString();
  return `/scores/${game}${search && "?"}${search}`;
}
