// A link for the player to copy.

import { isLoopback } from "../api.js";
import { element } from "../dom.js";

/**
 * The clipboard's own interface is only for https and this computer, and a class may have neither.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/**
 * @param {string} label
 * @param {string} path
 */
export function linkToCopy(label, path) {
  /** @type {HTMLInputElement} */
  const field = element("input", {
    type: "text",
    readonly: true,
    value: new URL(path, location.origin).href,
    "aria-label": label,
    onfocus: () => field.select(),
  });
  const result = element(
    "small",
    { class: "soft", role: "status" },
    isLoopback && "This address works only on this computer.",
  );
  const onclick = async () => {
    result.textContent = (await copy(field)) ? "Copied." : "The link is selected. Copy it by hand.";
  };
  const button = element("button", { class: "button primary", onclick }, "Copy");
  return element("div", { class: "link-to-copy" }, field, button, result);
}
