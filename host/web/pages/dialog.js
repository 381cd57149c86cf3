import { element } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a modal dialog until it is closed, by `close`, by Esc or by going to another page.
 * @template T
 * @param {string} title
 * @param {(close: (answer: T | null) => void) => Child[]} content
 * @returns {Promise<T | null>} What `close` was given, or null.
 */
export function showDialog(title, content) {
  return new Promise((resolve) => {
    const dialog = element("dialog", { "aria-label": title, onclose: () => close(null) });
    const cancel = () => close(null);
    /** @param {T | null} answer */
    function close(answer) {
      removeEventListener("popstate", cancel);
      dialog.close();
      dialog.remove();
      resolve(answer);
    }
    addEventListener("popstate", cancel);
    dialog.append(element("div", { class: "stack" }, element("h2", {}, title), content(close)));
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * Asks before something that cannot be undone. Cancel has the focus.
 * @param {{title: string, text: string, action: string, isDestructive?: boolean}} question
 * @returns {Promise<boolean>}
 */
export async function confirmAction({ title, text, action, isDestructive = false }) {
  const style = isDestructive ? "danger" : "primary";
  const answer = await showDialog(title, (close) => [
    element("p", {}, text),
    element(
      "div",
      { class: "row dialog-buttons" },
      element("button", { class: "button", onclick: () => close(null) }, "Cancel"),
      element("button", { class: `button ${style}`, onclick: () => close(true) }, action),
    ),
  ]);
  return answer === true;
}

/**
 * Shows a dialog that asks nothing, until it is closed.
 * @param {string} title
 * @param {Child[]} content
 */
export async function showMessage(title, ...content) {
  await showDialog(title, (close) => [
    ...content,
    element(
      "div",
      { class: "row dialog-buttons" },
      element("button", { class: "button", onclick: () => close(null) }, "Close"),
    ),
  ]);
}

/**
 * @param {string} title What could not be done.
 * @param {string} message Why, and what to do.
 */
export function showProblem(title, message) {
  return showMessage(title, element("p", { role: "alert" }, message));
}
