// What stands in place of a run's controls: its end, why it is closed, or an invitation.

import { messageOf, post } from "../api.js";
import { confirmAction, showProblem } from "../dialog.js";
import { element } from "../dom.js";
import { currentName } from "../player.js";
import { navigate } from "../router.js";
import { headlineOf } from "./screen.js";
import { nameOf } from "./seats.js";
import { linkToCopy } from "./share.js";

/** @import { Child } from "../dom.js" */
/** @import { ClosedMessage, EndMessage, Frame, RunMessage, Send } from "./types.js" */

/**
 * @param {string} text
 * @param {(() => unknown) | string} action What it does, or where it leads.
 */
function button(text, action, style = "") {
  return typeof action === "string"
    ? element("a", { class: `button ${style}`, href: action }, text)
    : element("button", { class: `button ${style}`, onclick: action }, text);
}

/**
 * The focus goes to the heading and not to a button, so that a late key starts nothing.
 * @param {string} title
 * @param {string[]} lines
 * @param {Child[]} buttons
 */
function panel(title, lines, buttons) {
  return element(
    "div",
    { class: "run-panel" },
    element("h2", { tabindex: -1 }, title),
    element("p", {}, lines.join(" ")),
    element("div", { class: "row" }, buttons),
  );
}

/**
 * @param {{run: RunMessage, frame: Frame, end: EndMessage}} ending
 * @param {Send | null} send Null once the server has closed the run.
 */
export function endPanel({ run, frame, end }, send) {
  const game = encodeURIComponent(run.game.id);
  const table = new URLSearchParams([
    run.contest ? ["contest", run.contest] : ["variant", end.variant],
  ]);
  const ask = run.seats.length > 0 && send;
  const next = ask && end.has_next_level && (() => ask({ type: "next_level" }));
  const again = ask && end.can_repeat && (() => ask({ type: "again" }));
  const player = run.seats.join() === "first" ? "You" : nameOf(run, "first");
  const made = panel(headlineOf(frame, player), end.lines, [
    next && button("Next level", next, "primary"),
    again && button("Play again", again, next ? "" : "primary"),
    !next && !again && button("New game", `/games/${game}`, "primary"),
    end.score_id !== null && button("Replay", `/replays/${end.score_id}`),
    button("Leaderboard", `/scores/${game}?${table.toString()}`),
  ]);
  made.classList.toggle("is-won", frame.score.outcome === "won");
  return made;
}

/** @param {string} run */
async function removeRun(run) {
  const isSure = await confirmAction({
    title: "Remove this run?",
    text: "Its moves are thrown away, and it gets no score.",
    action: "Remove",
    isDestructive: true,
  });
  if (isSure) {
    await post(`/page/runs/${run}/remove`).then(
      () => navigate("/", { replace: true }),
      (/** @type {unknown} */ error) => showProblem("The run is not removed", messageOf(error)),
    );
  }
}

/**
 * @param {ClosedMessage} closed
 * @param {{run: string, isWatcher: boolean, reconnect: () => void}} context
 */
export function closedPanel({ reason, message, score_id: score }, { run, isWatcher, reconnect }) {
  const games = button("See the games", "/");
  switch (reason) {
    case "idle":
      return panel("Put aside", [message], [button("Carry on", reconnect, "primary"), games]);
    case "away":
      return panel(
        "Nobody is playing now",
        [message, "This page looks again every few seconds."],
        [button("Watch someone else", "/watch")],
      );
    case "over":
      return panel(
        "No longer in play",
        [message],
        [typeof score === "number" && button("Replay", `/replays/${score}`, "primary"), games],
      );
    case "fault":
      return panel(
        "The game has failed",
        [message],
        [
          button("Try again", reconnect, "primary"),
          !isWatcher && currentName() !== null && button("Remove this run", () => removeRun(run)),
          games,
        ],
      );
    default:
      return panel("This game is not open", [message], [button("Try again", reconnect), games]);
  }
}

/** @param {RunMessage} run */
export function invitation({ run, invite }) {
  return element(
    "div",
    { class: "run-invitation" },
    element("p", {}, "Send this link to a friend. Whoever opens it takes the second seat."),
    linkToCopy("Invitation link", `/runs/${run}?invite=${encodeURIComponent(invite ?? "")}`),
  );
}
