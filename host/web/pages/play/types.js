// What the server sends about a run or a replay. docs/bots.md describes a frame.

/** @typedef {import("../types.js").Game} Game */
/** @typedef {"first" | "second"} Seat */

/**
 * @typedef {object} Action
 * @property {string} command
 * @property {string} label
 * @property {string[]} keys
 * @property {boolean} hidden
 * @property {boolean} quits
 */

/**
 * The parts of a look are there only if some cell has them, and are read as `inks[y][x]`.
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {string[]} rows
 * @property {string[][]} roles
 * @property {string} column_labels
 * @property {string[]} row_labels
 * @property {string} title
 * @property {boolean} grid
 * @property {Action | null} click
 * @property {Action | null} second_click
 * @property {string[][]} [labels]
 * @property {string[][]} [inks]
 * @property {string[][]} [fills]
 * @property {string[][]} [shapes]
 * @property {boolean[][]} [marked]
 */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Area */
/** @typedef {Point & {board: number}} Place A cell of one of a frame's boards, counted from 0. */
/** @typedef {{name: string, value: number, maximum: number | null, text: string}} Stat */

/**
 * @typedef {object} Prompt
 * @property {"command" | "number" | "name"} asks
 * @property {string} text
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number | null} [default]
 */

/**
 * @typedef {object} Score
 * @property {number} value
 * @property {"playing" | "won" | "lost" | "draw" | "quit"} outcome
 * @property {boolean} ranked
 * @property {boolean} assisted
 * @property {string} variant
 */

/**
 * @typedef {object} Frame
 * @property {boolean} over
 * @property {string[]} text
 * @property {string[]} hints
 * @property {string[]} errors
 * @property {Board[]} boards
 * @property {Stat[]} status
 * @property {Prompt | null} prompt
 * @property {Action[]} actions
 * @property {Score} score
 * @property {string} headline
 * @property {Seat} [turn]
 */

/** @typedef {"start" | "resume" | "command" | "tick" | "reply" | "rewind"} Cause */
/** @typedef {{frame: Frame, cause: Cause, command: string | null}} Step */

/** @typedef {string | {command: string} | {error: string}} EarlierLine */

/**
 * @typedef {object} RunMessage
 * @property {"run"} type
 * @property {string} run
 * @property {Game} game
 * @property {string | null} contest
 * @property {(string | null)[]} players
 * @property {Seat[]} seats Those of this page's player, so none for a watcher.
 * @property {"computer" | "human" | null} against
 * @property {string | null} strength
 * @property {string | null} invite
 * @property {EarlierLine[]} [earlier_text]
 */

/**
 * @typedef {object} FrameState
 * @property {"frame"} type
 * @property {boolean} waits
 * @property {boolean} is_thinking
 * @property {boolean} is_paused
 * @property {boolean} allows_undo
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_hint
 */

/** @typedef {Step & FrameState} FrameMessage */
/** @typedef {{type: "hint", message: string, command: string, cells: Place[]}} HintMessage */

/**
 * @typedef {object} EndMessage
 * @property {"end"} type
 * @property {string[]} lines
 * @property {number | null} score_id
 * @property {string} variant
 * @property {boolean} can_repeat
 * @property {boolean} has_next_level
 */

/**
 * @typedef {object} ClosedMessage
 * @property {"closed"} type
 * @property {"restart" | "idle" | "away" | "over" | "fault" | "refused"} reason
 * @property {string} message
 * @property {number | null} [score_id]
 */

/**
 * @typedef {RunMessage | FrameMessage | HintMessage | EndMessage | ClosedMessage
 *   | {type: "paused", is_paused: boolean} | {type: "notice", message: string}
 *   | {type: "next", run: string} | {type: "pong"}} ServerMessage
 */

/**
 * @typedef {{type: "command", command: string} | {type: "undo" | "redo" | "hint" | "leave"
 *   | "pause" | "unpause" | "ping" | "again" | "next_level"}} PageMessage
 */

/** @typedef {(message: PageMessage) => boolean} Send False if there is no connection now. */

/** @typedef {{frame: Frame, delay_ms: number, command: string | null}} ReplayStep */

/**
 * Some steps of a replay, whose steps are numbered from 0 to `total`.
 * @typedef {object} ReplayPart
 * @property {Game} game
 * @property {import("../types.js").Row} score
 * @property {number} total
 * @property {number} from
 * @property {ReplayStep[]} steps
 */

export {};
