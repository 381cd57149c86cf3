import { ApiError } from "./api.js";
import { startRouter } from "./router.js";
import { currentName, onNameChange } from "./stored_name.js";

/** @import { Page } from "./router.js" */

/**
 * Each path, with * for its second segment, has a section of the header and a page.
 * @type {Record<string, [string, () => Promise<Page>] | undefined>}
 */
const routes = {
  "/": ["games", () => import("./site/home_page.js")],
  "/games/*": ["games", () => import("./site/game_page.js")],
  "/scores": ["scores", () => import("./site/scores_page.js")],
  "/scores/*": ["scores", () => import("./site/leaderboard_page.js")],
  "/watch": ["watch", () => import("./site/watch_page.js")],
  "/player": ["player", () => import("./site/player_page.js")],
  "/runs/*": ["", () => import("./play/run_page.js")],
  "/replays/*": ["scores", () => import("./play/replay_page.js")],
};

/** @param {string[]} parts */
async function loadPage(parts) {
  const pattern = `/${parts.map((part, index) => (index === 1 ? "*" : part)).join("/")}`;
  const [section, load] = routes[pattern] ?? [];
  for (const link of document.querySelectorAll("[data-section]")) {
    if (link.getAttribute("data-section") === section) {
      link.setAttribute("aria-current", "true");
    } else {
      link.removeAttribute("aria-current");
    }
  }
  if (!load) {
    throw new ApiError(404, "There is no page at this address. Check the link, or pick a game.");
  }
  return load().catch((/** @type {unknown} */ error) => {
    reportError(error);
    throw new ApiError(0, "The page did not arrive. Check your connection, and try again.");
  });
}

function showName() {
  const link = document.querySelector("#player-link");
  const name = currentName();
  link?.replaceChildren(name ?? "Player");
  link?.setAttribute("aria-label", name === null ? "Player" : `Player: ${name}`);
}

showName();
onNameChange(showName);
startRouter(loadPage);
