// The steps of a replay, which are fetched a part at a time as they are needed.

import { ApiError, get } from "../api.js";

/** @import { ReplayPart, ReplayStep } from "./types.js" */

const partLength = 200;

/** Steps that are farther than this from the latest part are dropped. */
const keptDistance = 5 * partLength;

export class ReplaySteps {
  #path;
  /** @type {Map<number, ReplayStep>} */
  #steps = new Map();
  /** @type {Map<number, Promise<ReplayPart>>} */
  #requests = new Map();

  /** @param {string} score */
  constructor(score) {
    this.#path = `/page/replays/${score}`;
  }

  /**
   * A step, if it is here already.
   * @param {number} number
   */
  at(number) {
    return this.#steps.get(number);
  }

  /** @param {number} number */
  async fetch(number) {
    // After a jump, the steps before are wanted too. A part of large frames may be short, though,
    // and end before this one.
    const start = this.#steps.has(number - 1) ? number : Math.max(0, number - partLength / 2);
    for (const from of [start, number]) {
      if (!this.#steps.has(number)) {
        await this.fetchPart(from);
      }
    }
    const step = this.at(number);
    if (!step) {
      throw new ApiError(0, "The server did not send that step. Load the page again.");
    }
    return step;
  }

  /**
   * Asks for the next part before it is due. If that fails, `fetch` will try again and say so.
   * @param {number} number
   * @param {number} total
   */
  fetchAhead(number, total) {
    for (let next = number; next <= Math.min(number + partLength / 2, total); ++next) {
      if (!this.#steps.has(next)) {
        this.fetchPart(next).catch(() => undefined);
        return;
      }
    }
  }

  /** @param {number} from */
  fetchPart(from) {
    const request =
      this.#requests.get(from) ?? this.#request(from).finally(() => this.#requests.delete(from));
    this.#requests.set(from, request);
    return request;
  }

  /** @param {number} from */
  async #request(from) {
    /** @type {ReplayPart} */
    const part = await get(this.#path, { from });
    for (const number of this.#steps.keys()) {
      if (Math.abs(number - from) > keptDistance) {
        this.#steps.delete(number);
      }
    }
    part.steps.forEach((step, index) => this.#steps.set(part.from + index, step));
    return part;
  }
}
