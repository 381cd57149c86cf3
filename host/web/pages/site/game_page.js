import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { findContest, findGame, loadCatalog, scoresUrl, takesContests } from "./catalog.js";
import { contestButtons, contestEntry, describeOffer } from "./contest_list.js";
import { gameBadges } from "./game_badges.js";
import { gamePicture } from "./game_picture.js";
import { entryList, panel } from "./parts.js";
import { patch } from "./patch.js";
import { poll } from "./poll.js";
import { layOutRules } from "./rules.js";
import { loadPlayer, unfinishedRunList } from "./run_lists.js";
import { loadScores, topScores } from "./score_tables.js";
import { SetupForm } from "./setup_form.js";

/** @import { Page } from "../router.js" */
/** @import { Catalog, Game } from "../types.js" */

const topCount = 5;

/** @type {Page["show"]} */
export async function show(main, { parts, query, signal }) {
  const game = findGame(await loadCatalog(), parts[1]);
  signal.throwIfAborted();
  setTitle(game.title);

  const setup = new SetupForm(game);
  const rules = layOutRules(game.rules);
  const linkedContest = query.get("contest");
  const offers = element("div", { class: "column offers" });
  const side = element("div", { class: "column" });
  const opening = [introduction(game, setup.mainControls(!linkedContest)), offers];
  const column = element(
    "div",
    { class: "column" },
    // Whoever follows a contest's link must not take the usual Play for an attempt.
    linkedContest ? opening.reverse() : opening,
    rules.length > 0 && panel("Rules", element("div", { class: "stack rules" }, rules)),
    setup.levelsPanel(),
    setup.optionsPanel(),
  );
  fill(main, element("div", { class: "game-page" }, column, side));

  const listing = setup.listLevels();
  const refresh = await poll(
    () =>
      Promise.all([
        loadCatalog(),
        loadPlayer(),
        // The game can be played even if its scores cannot be read.
        loadScores(game.id, { top: topCount }).catch(() => null),
      ]),
    ([catalog, player, rows]) => {
      const runs = player.runs.filter((run) => run.game === game.id);
      const runList = unfinishedRunList(runs, () => refresh());
      patch(
        offers,
        takesContests(game) && contestPanel(catalog, game, linkedContest),
        runs.length > 0 && panel("Your unfinished runs", runList),
      );
      patch(
        side,
        takesContests(game) && todayPanel(catalog, game),
        panel(
          "Top scores",
          rows && topScores(rows),
          element("a", { href: scoresUrl(game.id) }, "All scores"),
        ),
      );
    },
    { everyMs: 5000, signal },
  );
  await listing;
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} controls
 */
function introduction(game, controls) {
  const order = game.best_score === "low" ? "Lowest wins" : "Highest wins";
  return element(
    "div",
    { class: "card game-introduction" },
    gamePicture(game),
    element(
      "div",
      { class: "stack" },
      element("h1", {}, game.title),
      element("p", { class: "soft" }, game.summary),
      element("p", { class: "row" }, gameBadges(game), element("span", { class: "badge" }, order)),
    ),
    element("div", { class: "stack game-controls" }, controls),
  );
}

/**
 * @param {Catalog} catalog
 * @param {Game} game
 * @param {string | null} linked A contest that the link names, which needs no rules on the server.
 */
function contestPanel(catalog, game, linked) {
  const open = catalog.contests.filter((contest) => contest.game === game.id && !contest.is_closed);
  const names = new Set([...(linked ? [linked] : []), ...open.map((contest) => contest.name)]);
  const entries = [...names].map((name) =>
    contestEntry(findContest(catalog, game.id, name), name, name === linked ? "primary" : ""),
  );
  return entries.length > 0 && panel(`Contests of ${game.title}`, entryList(entries));
}

/**
 * @param {Catalog} catalog
 * @param {Game} game
 */
function todayPanel(catalog, game) {
  const contest = findContest(catalog, game.id, catalog.today);
  return panel(
    "Today’s game",
    element("p", { class: "soft" }, "Everyone gets the same game until midnight UTC."),
    contest.max_attempts !== null && element("p", { class: "soft" }, describeOffer(contest)),
    element(
      "div",
      { class: "row" },
      contestButtons(contest, { title: `today’s ${game.title}`, action: "Play today’s game" }),
    ),
  );
}
