// What the server's routes answer. A frame and its parts are in play/types.js.

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string} summary
 * @property {"number" | "switch" | "choice" | "file" | "level"} kind
 * @property {number} minimum
 * @property {number} maximum
 * @property {string[]} choices
 * @property {number | null} default Null if the game asks for it.
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string} rules Plain text.
 * @property {string} version
 * @property {number} rules_version
 * @property {number} tick_period_ms 0 unless it runs in real time.
 * @property {"high" | "low"} best_score
 * @property {"best" | "log"} scores_layout
 * @property {"assisted" | "forbidden" | "free"} undo
 * @property {boolean} transcript
 * @property {Option[]} options
 * @property {1 | 2} seats
 * @property {boolean} has_computer
 */

/**
 * @typedef {object} Contest
 * @property {string} name
 * @property {string} game
 * @property {number | null} max_attempts
 * @property {string | null} deadline
 * @property {boolean} is_closed Its deadline has passed.
 * @property {number} attempts Those that the current player has started.
 */

/**
 * @typedef {object} Catalog
 * @property {string} today The name of today's contest, which is the date in UTC.
 * @property {Game[]} games
 * @property {Contest[]} contests
 */

/**
 * @typedef {object} Row A score.
 * @property {number} id
 * @property {string} game
 * @property {string} variant
 * @property {number} rank
 * @property {string} player
 * @property {number} score
 * @property {string} outcome
 * @property {boolean} assisted
 * @property {Record<string, string | number>} details
 * @property {string} source
 * @property {string} played_at
 * @property {number} [attempts] Only in standings.
 * @property {boolean} [can_replay] Only in a leaderboard.
 */

/** @typedef {{game: string, set: Record<string, number>, files: Record<string, string>}} Setup */
/** @typedef {{number: number, title: string, problem: string, is_won: boolean}} Level */
/** @typedef {{run: string, game: string, title: string, contest: string | null}} Run */
/** @typedef {Run & {started_at: string}} UnfinishedRun */
/** @typedef {Run & {players: (string | null)[], score: number | null}} LiveRun */
/** @typedef {{names: string[], token: string | null, runs: UnfinishedRun[]}} Player */

export {};
