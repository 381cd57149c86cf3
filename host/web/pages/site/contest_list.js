import { element } from "../dom.js";
import { scoresUrl } from "./catalog.js";
import { listEntry } from "./parts.js";
import { attemptsLeft, startAttempt } from "./start.js";
import { capitalised, counted, describeTime } from "./words.js";

/** @import { Contest } from "../types.js" */

/**
 * "Until 1 Mar 2026, 17:00", or nothing for a contest with no deadline.
 * @param {Contest} contest
 */
export function describeDeadline({ deadline, is_closed }) {
  return deadline === null ? "" : `${is_closed ? "closed" : "until"} ${describeTime(deadline)}`;
}

/**
 * "2 of 3 attempts left, until 1 Mar 2026, 17:00".
 * @param {Contest} contest
 */
export function describeOffer(contest) {
  const attempts =
    contest.max_attempts === null
      ? "any number of attempts"
      : `${attemptsLeft(contest)} of ${counted(contest.max_attempts, "attempt")} left`;
  const parts = [!contest.is_closed && attempts, describeDeadline(contest)];
  return capitalised(parts.filter(Boolean).join(", "));
}

/**
 * @param {Contest} contest
 * @param {string} title
 */
export function standingsLink({ game, name }, title) {
  const href = scoresUrl(game, { contest: name, standings: "1" });
  return element(
    "a",
    { class: "button small", href, "aria-label": `Standings of ${title}` },
    "Standings",
  );
}

/**
 * The ways into a contest: an attempt, if the player can start one, and its standings.
 * @param {Contest} contest
 * @param {{title: string, action: string, style?: string}} words
 */
export function contestButtons(contest, { title, action, style = "" }) {
  const canStart = !contest.is_closed && attemptsLeft(contest) > 0;
  return [
    canStart &&
      element(
        "button",
        {
          class: `button small ${style}`,
          "data-key": `${contest.game} ${contest.name}`,
          "aria-label": `${action}: ${title}`,
          onclick: () => startAttempt(contest),
        },
        action,
      ),
    standingsLink(contest, title),
  ];
}

/**
 * @param {Contest} contest
 * @param {string} title
 * @param {string} [style] More classes for the button that starts an attempt.
 */
export function contestEntry(contest, title, style) {
  return listEntry(
    { key: `${contest.game} ${contest.name}`, title, remark: describeOffer(contest) },
    ...contestButtons(contest, { title, action: "Start an attempt", style }),
  );
}
