/**
 * A string is always text, never markup. Nothing is added for null, undefined or false.
 * @typedef {Node | string | number | null | undefined | false} Child
 */

/** @typedef {string | number | boolean | null | undefined | ((event: never) => void)} Attribute */

/**
 * Makes an element. An attribute named `onclick`, `onsubmit` and so on adds a listener. One that is
 * true is set empty, and one that is false, null or undefined is left out, so a state of ARIA needs
 * the string "true" or "false".
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      made.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (isPresent(value)) {
      made.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(made, ...children);
  return made;
}

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const present = children.flat().filter(isPresent);
  parent.replaceChildren(...present.map((node) => (node instanceof Node ? node : String(node))));
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}
