// Pieces that several pages are made of.

import { element } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * A card under a heading.
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function panel(title, ...children) {
  return element(
    "section",
    { class: "card stack", "data-key": title, "aria-label": title },
    element("h2", {}, title),
    ...children,
  );
}

/**
 * @param {string} title
 * @param {string} introduction
 */
export function pageHeading(title, introduction) {
  return element(
    "header",
    { class: "page-heading" },
    element("h1", {}, title),
    element("p", { class: "soft" }, introduction),
  );
}

/**
 * A line of a list: what it is, a remark under that, and its buttons.
 * @param {{key: string, title: Child, remark: Child}} entry
 * @param {Child[]} buttons
 */
export function listEntry({ key, title, remark }, ...buttons) {
  return element(
    "li",
    { "data-key": key },
    element("div", { class: "entry-text" }, element("b", {}, title), element("small", {}, remark)),
    element("div", { class: "row" }, buttons),
  );
}

/** @param {HTMLLIElement[]} entries */
export function entryList(entries) {
  return element("ul", { class: "entries" }, entries);
}

/**
 * Says that there is nothing to list, and what would change that.
 * @param {string} title
 * @param {Child[]} advice
 */
export function emptyState(title, ...advice) {
  return element(
    "div",
    { class: "empty-state stack", "data-key": title },
    element("b", {}, title),
    advice,
  );
}

/**
 * Isolates a player's name, which could otherwise turn the text around it from right to left.
 * @param {string} name
 */
export function playerName(name) {
  return element("bdi", {}, name);
}

/**
 * Radio buttons in a row, which look like buttons.
 * @template {string} Value
 * @param {string} name
 * @param {{value: Value, label: string}[]} choices
 * @param {Value} current
 * @param {(value: Value) => void} onChoice
 */
export function radioGroup(name, choices, current, onChoice) {
  const chips = choices.map(({ value, label }) => {
    const attributes = { name, checked: value === current, onchange: () => onChoice(value) };
    const input = element("input", { type: "radio", ...attributes });
    return element("label", { class: "chip" }, input, label);
  });
  return element(
    "fieldset",
    {},
    element("legend", {}, name),
    element("div", { class: "row" }, chips),
  );
}
