import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { emptyState, pageHeading } from "./parts.js";
import { patch } from "./patch.js";
import { poll } from "./poll.js";
import { liveRunList, loadLiveRuns } from "./run_lists.js";

/** @import { Page } from "../router.js" */

/** @type {Page["show"]} */
export async function show(main, { signal }) {
  setTitle("Watch");
  const list = element("div");
  const heading = pageHeading(
    "Watch",
    "Follow anyone who is playing now. The runs of an open contest are not shown.",
  );
  fill(main, element("div", { class: "page" }, heading, list));
  await poll(loadLiveRuns, (runs) => patch(list, runs.length > 0 ? liveRunList(runs) : nobody()), {
    everyMs: 2000,
    signal,
  });
}

function nobody() {
  return emptyState(
    "Nobody is playing just now",
    element("p", {}, "A run appears here as soon as it starts."),
    element("a", { class: "button primary", href: "/" }, "Pick a game"),
  );
}
