import { ApiError, messageOf, post } from "./api.js";
import { showDialog } from "./dialog.js";
import { element } from "./dom.js";
import { currentName, setCurrentName } from "./stored_name.js";

/**
 * The current name, which is asked for if there is none. Null if the player declines.
 * @param {string} [reason] Why the player is asked again.
 * @returns {Promise<string | null>}
 */
async function requireName(reason) {
  return (
    currentName() ??
    showDialog("Choose a name", (/** @type {(name: string | null) => void} */ close) => [
      element(
        "p",
        { class: "soft" },
        "Your scores go under it. There is no password: this browser keeps the name yours.",
      ),
      reason && element("p", { class: "notice warn" }, reason),
      nameForm(
        close,
        element(
          "button",
          { type: "button", class: "button", onclick: () => close(null) },
          "Cancel",
        ),
      ),
    ])
  );
}

/**
 * Calls `request` under a name. If the server no longer knows the name as this browser's, it asks
 * for one and calls again. Null if the player declines.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T | null>}
 */
export async function withName(request) {
  let reason;
  while ((await requireName(reason)) !== null) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) {
        throw error;
      }
      reason =
        "This browser no longer holds your name. Choose it again. If this keeps happening, " +
        "allow cookies for this site.";
    }
  }
  return null;
}

/**
 * Claims a name, or confirms that it is this browser's, and makes it the current one.
 * @param {string} wanted
 */
export async function claimName(wanted) {
  /** @type {{name: string}} */
  const { name } = await post("/page/player", { name: wanted });
  setCurrentName(name);
  return name;
}

/**
 * @param {(name: string) => void} onClaimed
 * @param {HTMLElement} [otherButton]
 */
export function nameForm(onClaimed, otherButton) {
  const problem = element("p", { id: "name-problem", class: "notice bad", role: "alert" });
  const input = element("input", {
    type: "text",
    required: true,
    autocomplete: "nickname",
    spellcheck: "false",
    "aria-describedby": problem.id,
  });
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    problem.textContent = "";
    try {
      onClaimed(await claimName(input.value.trim()));
    } catch (error) {
      problem.textContent = messageOf(error);
      input.focus();
    }
  }
  return element(
    "form",
    { class: "stack", onsubmit: submit },
    element("label", { class: "stack" }, element("b", {}, "Name"), input),
    problem,
    element(
      "div",
      { class: "row dialog-buttons" },
      otherButton,
      element("button", { class: "button primary" }, "Use this name"),
    ),
  );
}
