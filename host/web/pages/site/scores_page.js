import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { loadCatalog, scoresUrl } from "./catalog.js";
import { describeDeadline, standingsLink } from "./contest_list.js";
import { entryList, listEntry, pageHeading, panel } from "./parts.js";
import { patch } from "./patch.js";
import { poll } from "./poll.js";
import { loadScores, topScores } from "./score_tables.js";
import { capitalised } from "./words.js";

/** @import { Page } from "../router.js" */
/** @import { Catalog, Game, Row } from "../types.js" */

/** @type {Page["show"]} */
export async function show(main, { signal }) {
  setTitle("Scores");
  const content = element("div", { class: "page" });
  fill(main, content);
  await poll(
    loadPodiums,
    ({ catalog, podiums }) => {
      patch(
        content,
        pageHeading("Scores", "The best of each game. Pick one for its whole leaderboard."),
        contestPanel(catalog),
        element("div", { class: "podiums", "data-key": "podiums" }, podiums.map(podiumCard)),
      );
    },
    { everyMs: 10_000, signal },
  );
}

/** The games that have scores come first. */
async function loadPodiums() {
  const catalog = await loadCatalog();
  const podiums = await Promise.all(
    catalog.games.map(async (game) => ({ game, rows: await loadScores(game.id, { top: 3 }) })),
  );
  podiums.sort((a, b) => Number(a.rows.length === 0) - Number(b.rows.length === 0));
  return { catalog, podiums };
}

/** @param {{game: Game, rows: Row[]}} podium */
function podiumCard({ game, rows }) {
  return element(
    "div",
    { class: "card stack", "data-key": game.id },
    element("h2", {}, element("a", { href: scoresUrl(game.id) }, game.title)),
    topScores(rows),
  );
}

/** @param {Catalog} catalog */
function contestPanel({ games, contests }) {
  const openFirst = [...contests].sort((a, b) => Number(a.is_closed) - Number(b.is_closed));
  const entries = openFirst.map((contest) => {
    const game = games.find(({ id }) => id === contest.game);
    const title = `${contest.name} · ${game?.title ?? contest.game}`;
    const remark = capitalised(describeDeadline(contest)) || "No deadline";
    return listEntry({ key: title, title, remark }, standingsLink(contest, title));
  });
  return entries.length > 0 && panel("Contests", entryList(entries));
}
