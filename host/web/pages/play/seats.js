// Who has which seat of a run, and whose turn it is.

import { element } from "../dom.js";
import { promptOf } from "./screen.js";

/** @import { FrameMessage, RunMessage, Seat } from "./types.js" */

/** @type {Seat[]} */
const seats = ["first", "second"];

/**
 * @param {RunMessage} run
 * @param {Seat} seat
 */
export function nameOf({ players: [first, second], against, strength }, seat) {
  if (against === "computer" && seat === "second") {
    return `Computer (${strength})`;
  }
  if (first === second) {
    return seat === "first" ? "Player 1" : "Player 2";
  }
  return (seat === "first" ? first : second) ?? "A friend";
}

/**
 * @param {RunMessage} run
 * @param {FrameMessage} step
 * @returns {Seat | undefined}
 */
function turnOf(run, { frame, is_thinking: isThinking }) {
  if (run.against === null) {
    return undefined;
  }
  return isThinking ? "second" : frame.turn;
}

/**
 * Whether a move from this page would be out of turn. Moves that are made while the computer
 * thinks are kept for the player's turn, as on the other screens.
 * @param {RunMessage} run
 * @param {FrameMessage} step
 */
export function isOthersTurn(run, step) {
  const turn = turnOf(run, step);
  return run.against === "human" && turn !== undefined && !run.seats.includes(turn);
}

/**
 * @param {RunMessage} run
 * @param {FrameMessage} step
 */
function describeTurn(run, step) {
  const turn = turnOf(run, step);
  if (turn === undefined) {
    return "";
  }
  if (run.against === "computer" && turn === "second") {
    return "The computer is thinking…";
  }
  if (turn === "second" && !run.players[1]) {
    return "Waiting for a friend to take the second seat.";
  }
  const reply = step.cause === "reply" ? `The computer played ${step.command}. ` : "";
  const isOwn = run.seats.length === 1 && run.seats.includes(turn);
  return reply + (isOwn ? "Your turn." : `${nameOf(run, turn)}'s turn.`);
}

/**
 * @param {RunMessage} run
 * @param {FrameMessage} step
 */
export function promptWithTurn(run, step) {
  return step.frame.over ? "" : `${describeTurn(run, step)} ${promptOf(step.frame)}`.trim();
}

/**
 * @param {RunMessage} run
 * @param {FrameMessage} step
 */
export function seatViews(run, step) {
  const turn = turnOf(run, step);
  return (run.against === null ? [] : seats).map((seat) =>
    element("span", { class: "seat", "aria-current": seat === turn && "true" }, nameOf(run, seat)),
  );
}
