import { showFailure } from "./message_page.js";

/**
 * @typedef {object} Visit
 * @property {string[]} parts The segments of the path: ["games", "snake"].
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Fires when the player leaves the page.
 */

/**
 * A page fills `main` and sets the document's title, and its promise settles once it has. What it
 * throws is shown in its place. Each visit has a new `main`, so a page may change its attributes.
 * @typedef {{show: (main: HTMLElement, visit: Visit) => Promise<void> | void}} Page
 */

/** @type {(parts: string[]) => Promise<Page>} */
let loadPage;
let leaving = new AbortController();
let shownUrl = "";

/**
 * Shows the page of the present URL, and takes over the links and the history.
 * @param {typeof loadPage} load
 */
export function startRouter(load) {
  loadPage = load;
  history.scrollRestoration = "manual";
  document.addEventListener("click", followLink);
  addEventListener("scroll", rememberScroll, { passive: true });
  addEventListener("popstate", () => {
    if (shownUrl !== location.pathname + location.search) {
      void showPage();
    }
  });
  void showPage({ movesFocus: false });
}

/**
 * @param {string} url
 * @param {{replace?: boolean}} [options]
 */
export function navigate(url, { replace = false } = {}) {
  if (replace || new URL(url, location.href).href === location.href) {
    history.replaceState(null, "", url);
  } else {
    history.pushState(null, "", url);
  }
  void showPage();
}

/**
 * Changes the URL to say what the present page already shows.
 * @param {string} url
 */
export function rewriteUrl(url) {
  history.replaceState(history.state, "", url);
  shownUrl = location.pathname + location.search;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.origin !== location.origin || isModified || event.defaultPrevented) {
    return;
  }
  if (!link.hash && !link.target && !link.hasAttribute("download")) {
    event.preventDefault();
    navigate(link.href);
  }
}

/** Names the present entry of the history. Browsers limit how often its state may be written. */
function entryKey() {
  if (typeof history.state !== "number") {
    history.replaceState(Math.random(), "");
  }
  return /** @type {number} */ (history.state);
}

/** @type {Map<number, number>} */
const scrollPositions = new Map();

function rememberScroll() {
  scrollPositions.set(entryKey(), scrollY);
}

async function showPage({ movesFocus = true } = {}) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  shownUrl = location.pathname + location.search;
  const scrollPosition = scrollPositions.get(entryKey()) ?? 0;

  const main = Object.assign(document.createElement("main"), { id: "main", tabIndex: -1 });
  document.querySelector("main")?.replaceWith(main);
  try {
    const parts = location.pathname.split("/").filter(Boolean);
    const page = await loadPage(parts);
    signal.throwIfAborted();
    await page.show(main, { parts, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    if (!signal.aborted) {
      showFailure(main, error);
    }
  }
  if (signal.aborted) {
    return;
  }
  scrollTo(0, scrollPosition);
  if (movesFocus && !main.contains(document.activeElement)) {
    const start = main.querySelector("h1") ?? main;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }
}
