import { element } from "../dom.js";

const bullet = /^\s*[-*•]\s+/;
/** An indent or a wide gap means that the author has lined something up. */
const alignment = /^\s|\S(\t| {3,})\S/;

/** @param {string} line */
function kindOf(line) {
  if (line.trim() === "") {
    return "blank";
  }
  if (bullet.test(line)) {
    return "list";
  }
  return alignment.test(line) ? "aligned" : "prose";
}

/**
 * Lays out a game's rules, which are plain text with a paragraph on each line.
 * @param {string} rules
 */
export function layOutRules(rules) {
  /** @type {{kind: ReturnType<typeof kindOf>, lines: string[]}[]} */
  const groups = [];
  for (const line of rules.split(/\r?\n/)) {
    const kind = kindOf(line);
    if (groups.at(-1)?.kind !== kind) {
      groups.push({ kind, lines: [] });
    }
    groups.at(-1)?.lines.push(line);
  }
  return groups.flatMap(
    /** @returns {HTMLElement[]} */ ({ kind, lines }) => {
      switch (kind) {
        case "blank":
          return [];
        case "list":
          return [element("ul", {}, lines.map(listItem))];
        case "aligned":
          return [element("pre", {}, lines.join("\n"))];
        case "prose":
          return lines.map((line) => element("p", {}, line));
      }
    },
  );
}

/** @param {string} line */
function listItem(line) {
  return element("li", {}, line.replace(bullet, ""));
}
