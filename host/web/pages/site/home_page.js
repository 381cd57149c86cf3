import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { findContest, loadCatalog, takesContests } from "./catalog.js";
import { contestButtons, contestEntry } from "./contest_list.js";
import { gameBadges } from "./game_badges.js";
import { gamePicture } from "./game_picture.js";
import { emptyState, entryList, pageHeading, panel } from "./parts.js";
import { patch } from "./patch.js";
import { poll } from "./poll.js";
import { liveRunList, loadLiveRuns, loadPlayer, unfinishedRunList } from "./run_lists.js";

/** @import { Page } from "../router.js" */
/** @import { Catalog, Game, LiveRun, UnfinishedRun } from "../types.js" */

const maxUnfinishedRuns = 2;
const maxLiveRuns = 6;

/** @type {Page["show"]} */
export async function show(main, { signal }) {
  setTitle("Games");
  const content = element("div", { class: "page" });
  fill(main, content);
  const refresh = await poll(
    () => Promise.all([loadCatalog(), loadPlayer(), loadLiveRuns()]),
    ([catalog, player, liveRuns]) => {
      patch(
        content,
        element(
          "div",
          { class: "welcome" },
          pageHeading("Pick a game", "Every move is saved, so you can stop at any time."),
          todayPanel(catalog),
        ),
        element(
          "div",
          { class: "highlights" },
          unfinishedPanel(player.runs, () => refresh()),
          contestPanel(catalog),
        ),
        gameGrid(catalog.games),
        playingNow(liveRuns),
      );
    },
    { everyMs: 3000, signal },
  );
}

/**
 * @param {UnfinishedRun[]} runs
 * @param {() => Promise<void>} refresh
 */
function unfinishedPanel(runs, refresh) {
  return (
    runs.length > 0 &&
    panel(
      "Your unfinished runs",
      unfinishedRunList(runs.slice(0, maxUnfinishedRuns), refresh),
      runs.length > maxUnfinishedRuns &&
        element("a", { href: "/player" }, `See all ${runs.length}`),
    )
  );
}

/** @param {Catalog} catalog */
function contestPanel({ games, contests }) {
  const entries = games.flatMap((game) =>
    contests
      .filter((contest) => contest.game === game.id && !contest.is_closed)
      .map((contest) => contestEntry(contest, `${contest.name} · ${game.title}`)),
  );
  return entries.length > 0 && panel("Open contests", entryList(entries));
}

/**
 * Every game has a daily game, and they take turns on this page. One with levels is passed over,
 * since it would be the same each day.
 * @param {Catalog} catalog
 */
function gameOfTheDay({ games, today }) {
  const candidates = games.filter(
    (game) => takesContests(game) && !game.options.some((option) => option.kind === "level"),
  );
  const day = Date.parse(today) / (24 * 60 * 60 * 1000);
  return candidates.at(day % candidates.length);
}

/** @param {Catalog} catalog */
function todayPanel(catalog) {
  const game = gameOfTheDay(catalog);
  if (!game) {
    return null;
  }
  const words = { title: `today’s ${game.title}`, action: "Play", style: "primary" };
  return element(
    "section",
    { class: "card today", "data-key": "today", "aria-label": "Today’s game" },
    element(
      "div",
      { class: "stack" },
      element("h2", {}, element("small", {}, "Today’s game, the same for everyone "), game.title),
      element(
        "div",
        { class: "row" },
        contestButtons(findContest(catalog, game.id, catalog.today), words),
      ),
    ),
    gamePicture(game),
  );
}

/** @param {Game[]} games */
function gameGrid(games) {
  if (games.length === 0) {
    return emptyState(
      "There are no games yet",
      element("p", {}, "One appears here as soon as it is copied into the server’s plugin folder."),
    );
  }
  return element(
    "section",
    { "aria-label": "All games" },
    element("h2", { class: "visually-hidden" }, "All games"),
    element("ul", { class: "game-grid" }, games.map(gameCard)),
  );
}

/** @param {Game} game */
function gameCard(game) {
  return element(
    "li",
    { class: "card game-card", "data-key": game.id },
    gamePicture(game),
    element("h3", {}, element("a", { href: `/games/${game.id}` }, game.title)),
    element("p", { class: "soft" }, game.summary),
    element("p", { class: "row" }, gameBadges(game)),
  );
}

/** @param {LiveRun[]} runs */
function playingNow(runs) {
  return (
    runs.length > 0 &&
    element(
      "section",
      { class: "stack", "aria-label": "Playing now" },
      element("h2", {}, "Playing now"),
      liveRunList(runs.slice(0, maxLiveRuns)),
      runs.length > maxLiveRuns && element("a", { href: "/watch" }, `See all ${runs.length}`),
    )
  );
}
