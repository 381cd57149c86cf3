import { messageOf, post } from "../api.js";
import { confirmAction, showProblem } from "../dialog.js";
import { withName } from "../player.js";
import { navigate } from "../router.js";
import { findContest, loadCatalog } from "./catalog.js";
import { counted } from "./words.js";

/** @import { Contest, Setup } from "../types.js" */

/** @typedef {{against?: "computer" | "friend" | "human", strength?: string}} Opponent */

/** A second tap must not start a second run, which could spend an attempt. */
let isStarting = false;

/** @param {Setup & Opponent} setup */
export function startRun(setup) {
  return goToRun(() => post("/page/runs", setup));
}

/**
 * Starts an attempt, and first asks if the player has only so many.
 * @param {Pick<Contest, "game" | "name">} contest
 */
export function startAttempt({ game, name }) {
  return goToRun(async () => {
    // The name may have been chosen a moment ago, so its attempts are looked up afresh.
    const isWanted = await confirmAttempt(findContest(await loadCatalog(), game, name));
    return isWanted ? post("/page/runs", { game, set: {}, files: {}, contest: name }) : null;
  });
}

/** @param {Contest} contest */
export function attemptsLeft({ max_attempts, attempts }) {
  return Math.max(0, (max_attempts ?? Infinity) - attempts);
}

/** @param {Contest} contest */
async function confirmAttempt(contest) {
  const left = attemptsLeft(contest);
  // With none left, the server refuses and says why.
  if (contest.max_attempts === null || left === 0) {
    return true;
  }
  return confirmAction({
    title: left === 1 ? "Start your last attempt?" : "Start an attempt?",
    text:
      `You have ${left} of ${counted(contest.max_attempts, "attempt")} left at ${contest.name}. ` +
      "An attempt counts from its start, even if you do not finish it.",
    action: "Start",
  });
}

/** @param {() => Promise<{run: string} | null>} create */
async function goToRun(create) {
  if (isStarting) {
    return;
  }
  isStarting = true;
  const page = document.querySelector("main");
  page?.classList.add("is-starting");
  try {
    const created = await withName(create);
    if (created && page?.isConnected) {
      navigate(`/runs/${created.run}`);
    }
  } catch (error) {
    void showProblem("The game did not start", messageOf(error));
  } finally {
    isStarting = false;
    page?.classList.remove("is-starting");
  }
}
