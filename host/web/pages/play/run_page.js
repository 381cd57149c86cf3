// /runs/RUN: plays a run or watches it. With ?invite=KEY, it first takes the second seat.

import { messageOf, post } from "../api.js";
import { showProblem } from "../dialog.js";
import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { withName } from "../player.js";
import { RunView } from "./run_view.js";

/**
 * Whoever declines to give a name, or comes too late, watches.
 * @param {string} run
 * @param {string} invite
 */
async function takeSeat(run, invite) {
  try {
    if (await withName(() => post(`/page/runs/${run}/seat`, { invite }))) {
      // The address may be passed on for watching, so it must not hold the invitation.
      history.replaceState(history.state, "", location.pathname);
    }
  } catch (error) {
    await showProblem("You cannot take this seat", messageOf(error));
  }
}

/**
 * @param {HTMLElement} main
 * @param {import("../router.js").Visit} visit
 */
export async function show(main, { parts: [, run = ""], query, signal }) {
  setTitle("Game");
  const invite = query.get("invite");
  if (invite) {
    fill(main, element("h1", {}, "You are invited to a game"));
    await takeSeat(run, invite);
    signal.throwIfAborted();
  }
  new RunView(main, run, signal);
}
