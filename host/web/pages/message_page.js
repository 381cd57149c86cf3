import { ApiError, messageOf } from "./api.js";
import { element, fill } from "./dom.js";

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · gamehost`;
}

/**
 * Fills a page with why it cannot be shown, and the ways on from there.
 * @param {HTMLElement} main
 * @param {unknown} error
 */
export function showFailure(main, error) {
  const isMissing = error instanceof ApiError && error.status === 404;
  const title = isMissing ? "Not found" : "This page cannot be shown";
  setTitle(title);
  main.className = "";
  fill(
    main,
    element(
      "div",
      { class: "card stack message-page" },
      element("h1", {}, title),
      element("p", {}, messageOf(error)),
      element(
        "div",
        { class: "row" },
        !isMissing &&
          element("button", { class: "button", onclick: () => location.reload() }, "Try again"),
        element("a", { class: "button primary", href: "/" }, "See the games"),
      ),
    ),
  );
}
