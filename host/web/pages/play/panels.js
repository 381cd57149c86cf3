// What stands in place of a run's controls: its end, why it is closed, or an invitation.

import { element } from "../dom.js";
import { removeRun } from "../remove_run.js";
import { navigate } from "../router.js";
import { scoresUrl } from "../site/catalog.js";
import { startAttempt } from "../site/start.js";
import { currentName } from "../stored_name.js";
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
  const { game, contest } = run;
  const ask = run.seats.length > 0 && send;
  const next = ask && end.has_next_level && (() => ask({ type: "next_level" }));
  const again =
    ask &&
    end.can_repeat &&
    (() => (contest ? startAttempt({ game: game.id, name: contest }) : ask({ type: "again" })));
  const player = run.seats.join() === "first" ? "You" : nameOf(run, "first");
  const made = panel(headlineOf(frame, player), end.lines, [
    next && button("Next level", next, "primary"),
    again && button("Play again", again, next ? "" : "primary"),
    !next && !again && button("New game", `/games/${game.id}`, "primary"),
    end.score_id !== null && button("Replay", `/replays/${end.score_id}`),
    button("Leaderboard", scoresUrl(game.id, contest ? { contest } : { variant: end.variant })),
  ]);
  made.classList.toggle("is-won", frame.score.outcome === "won");
  return made;
}

/** @param {string} run */
async function removeAndLeave(run) {
  if (await removeRun({ run })) {
    navigate("/", { replace: true });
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
          !isWatcher && currentName() && button("Remove this run", () => removeAndLeave(run)),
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
