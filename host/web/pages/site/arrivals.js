import { element } from "../dom.js";

/** @import { Row } from "../types.js" */

const newForMs = 20_000;

/** Notices the scores that arrive while a leaderboard is open, and tells a screen reader. */
export class Arrivals {
  announcement = element("p", { class: "visually-hidden", role: "status" });
  /** @type {Map<number, number>} When each score was first seen, by its id. */
  #seenAt = new Map();
  /** @type {string | null} */
  #source = null;

  /**
   * @param {Row[]} rows
   * @param {string} source What they are the rows of. The first rows of another are not new.
   */
  note(rows, source) {
    const isFirst = source !== this.#source;
    this.#source = source;
    const unseen = rows.filter((row) => !this.#seenAt.has(row.id));
    for (const row of unseen) {
      this.#seenAt.set(row.id, isFirst ? -Infinity : performance.now());
    }
    const [best] = unseen;
    if (best && !isFirst) {
      const { score, player, rank } = best;
      this.announcement.textContent = `New score: ${score} by ${player}, rank ${rank}.`;
    }
  }

  /** @param {Row} row */
  isNew = (row) => performance.now() - (this.#seenAt.get(row.id) ?? -Infinity) < newForMs;
}
