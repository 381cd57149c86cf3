import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { rewriteUrl } from "../router.js";
import { Arrivals } from "./arrivals.js";
import { scoresUrl } from "./catalog.js";
import { loadLeaderboard, maxRows, needCaptions } from "./leaderboard.js";
import { emptyState, pageHeading, radioGroup } from "./parts.js";
import { patch } from "./patch.js";
import { poll } from "./poll.js";
import { projectorView, setUpProjector } from "./projector.js";
import { isOwn, nameVariant, scoreTable } from "./score_tables.js";

/** @import { Page } from "../router.js" */
/** @import { Leaderboard } from "./leaderboard.js" */

/** @typedef {(changes: Record<string, string | null>) => void} Change */

/** When there are several tables, each shows this many rows, and the player's own best. */
const rowsAmongSeveral = 10;

/** @type {Page["show"]} */
export async function show(main, { parts: [, id = ""], query, signal }) {
  const isProjector = query.get("view") === "projector";
  const arrivals = new Arrivals();
  const content = element("div", { class: "page" });
  fill(main, content, arrivals.announcement);

  /** @type {Change} */
  function change(changes) {
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) {
        query.delete(key);
      } else {
        query.set(key, value);
      }
    }
    rewriteUrl(scoresUrl(id, Object.fromEntries(query)));
    void refresh();
  }

  const refresh = await poll(
    () => loadLeaderboard(id, query),
    (board) => {
      setTitle(`${board.title} scores`);
      arrivals.note(
        board.tables.flatMap((table) => table.rows),
        board.source,
      );
      patch(
        content,
        isProjector
          ? projectorView(board, query, arrivals)
          : [heading(board, query), filters(board, query, change), tables(board, query, arrivals)],
      );
    },
    { everyMs: 2000, signal },
  );
  if (isProjector) {
    setUpProjector(main, signal);
  }
}

/**
 * @param {Leaderboard} board
 * @param {URLSearchParams} query
 */
function heading({ id, title, description }, query) {
  const contest = query.get("contest");
  const gameUrl = `/games/${id}${contest ? `?contest=${encodeURIComponent(contest)}` : ""}`;
  const projectorUrl = scoresUrl(id, { ...Object.fromEntries(query), view: "projector" });
  return element(
    "div",
    { class: "row spread" },
    pageHeading(`${title} scores`, description),
    element(
      "div",
      { class: "row" },
      element("a", { class: "button small", href: projectorUrl }, "Projector view"),
      element("a", { class: "button small primary", href: gameUrl }, "Go to the game"),
    ),
  );
}

/**
 * @param {Leaderboard} board
 * @param {URLSearchParams} query
 * @param {Change} change
 */
function filters({ catalog, id, tables }, query, change) {
  const contest = query.get("contest");
  const variant = query.get("variant");
  const ruled = catalog.contests.filter((each) => each.game === id).map((each) => each.name);
  const contests = new Set([null, catalog.today, ...ruled, contest]);
  const variants = new Set([null, ...tables.map((table) => table.variant), variant]);
  return element(
    "div",
    { class: "row filters" },
    radioGroup(
      "Show",
      [
        { value: "0", label: "Every score" },
        { value: "1", label: "Standings" },
      ],
      query.get("standings") === "1" ? "1" : "0",
      (value) => change({ standings: value === "1" ? value : null }),
    ),
    selectFilter("Contest", contests, contest, {
      name: (name) => (name === catalog.today ? "Today’s game" : (name ?? "Any")),
      choose: (name) => change({ contest: name, variant: null }),
    }),
    (variants.size > 2 || variant !== null) &&
      selectFilter("Variant", variants, variant, {
        name: (name) => (name === null ? "All variants" : nameVariant(name)),
        choose: (name) => change({ variant: name }),
      }),
  );
}

/**
 * @param {string} label
 * @param {Set<string | null>} values
 * @param {string | null} current
 * @param {{name: (value: string | null) => string, choose: (value: string | null) => void}} how
 */
function selectFilter(label, values, current, { name, choose }) {
  const options = [...values].map((value) => {
    const json = JSON.stringify(value);
    const attributes = { "data-key": json, value: json, selected: value === current };
    return element("option", attributes, name(value));
  });
  const select = element("select", {}, options);
  select.addEventListener("change", () => {
    const value = /** @type {unknown} */ (JSON.parse(select.value));
    choose(typeof value === "string" ? value : null);
  });
  const caption = element("span", {}, label);
  return element("label", { class: "filter", "data-key": label }, caption, select);
}

/**
 * @param {Leaderboard} board
 * @param {URLSearchParams} query
 * @param {Arrivals} arrivals
 */
function tables({ id, shown }, query, { isNew }) {
  if (shown.length === 0) {
    return emptyState("No scores yet", element("p", {}, "They appear here as they are made."));
  }
  const hasCaption = needCaptions(shown, query);
  const limit = shown.length > 1 ? rowsAmongSeveral : maxRows;
  const cards = shown.map(({ variant, rows }) => {
    const ownBest = rows.find(isOwn);
    const listed = rows.filter((row, index) => index < limit || row === ownBest);
    const href = scoresUrl(id, { ...Object.fromEntries(query), variant });
    return element(
      "div",
      { class: "card stack score-card", "data-key": variant },
      scoreTable({ variant, rows: listed }, { hasCaption, isNew }),
      listed.length < rows.length && element("a", { href }, "See more of this table"),
      listed.length === maxRows &&
        element("p", { class: "soft" }, `The best ${maxRows} are shown.`),
    );
  });
  return element("div", { class: "column" }, cards);
}
