import { get } from "../api.js";
import { element } from "../dom.js";
import { removeRun } from "../remove_run.js";
import { currentName, setCurrentName } from "../stored_name.js";
import { entryList, listEntry, playerName } from "./parts.js";
import { describeAge } from "./words.js";

/** @import { LiveRun, Player, Run, UnfinishedRun } from "../types.js" */

/** @typedef {() => Promise<void> | void} Refresh */

/** This browser's names and unfinished runs. A current name that has been freed is dropped. */
export async function loadPlayer() {
  const name = currentName();
  /** @type {Player} */
  const player = await get("/page/player");
  if (name !== null && name === currentName() && !player.names.includes(name)) {
    setCurrentName(null);
  }
  return player;
}

/** @returns {Promise<LiveRun[]>} */
export function loadLiveRuns() {
  return get("/page/runs");
}

/** @param {Run} run */
function titleOf({ title, contest }) {
  return contest ? `${title}, contest ${contest}` : title;
}

/**
 * @param {UnfinishedRun[]} runs
 * @param {Refresh} refresh Shows the page afresh, after one has been removed.
 */
export function unfinishedRunList(runs, refresh) {
  return entryList(
    runs.map((run) => {
      const title = titleOf(run);
      return listEntry(
        { key: run.run, title, remark: `Started ${describeAge(run.started_at)}` },
        element(
          "a",
          { class: "button small", href: `/runs/${run.run}`, "aria-label": `Continue ${title}` },
          "Continue",
        ),
        element(
          "button",
          {
            class: "button small quiet",
            "aria-label": `Remove ${title}`,
            onclick: () => remove(run, refresh),
          },
          "Remove",
        ),
      );
    }),
  );
}

/**
 * @param {UnfinishedRun} run
 * @param {Refresh} refresh
 */
async function remove(run, refresh) {
  await removeRun(run);
  await refresh();
  if (document.activeElement === document.body) {
    document.querySelector("main")?.focus({ preventScroll: true });
  }
}

/** @param {LiveRun[]} runs */
export function liveRunList(runs) {
  return element("ul", { class: "live-runs" }, runs.map(liveRunEntry));
}

/** @param {LiveRun} run */
function liveRunEntry(run) {
  const names = [...new Set(run.players)].filter((name) => name !== null);
  const players = names.flatMap((name, index) => [index > 0 && " and ", playerName(name)]);
  const isOwn = names.some((name) => name === currentName());
  const score = run.score === null ? "" : `, score ${run.score}`;
  return element(
    "li",
    { "data-key": run.run },
    element(
      "a",
      { class: "card live-run", href: `/runs/${run.run}` },
      element("span", { class: "live-dot" }),
      element(
        "span",
        { class: "entry-text" },
        element("b", {}, players),
        element("small", {}, titleOf(run), score),
      ),
      element("span", { class: "badge" }, isOwn ? "Continue" : "Watch"),
    ),
  );
}
