// The latest that the server has said of a run.

/** @import { ClosedMessage, EndMessage, FrameMessage, RunMessage } from "./types.js" */

export class RunState {
  /** @type {RunMessage | null} */
  run = null;
  /** @type {FrameMessage | null} */
  step = null;
  /** @type {EndMessage | null} */
  end = null;
  /** @type {ClosedMessage | null} */
  closed = null;

  get isRealTime() {
    return Boolean(this.run?.game.tick_period_ms);
  }

  get isWatcher() {
    return this.run?.seats.length === 0;
  }

  /** The latest step, if this page's player can still act on it. */
  get ownStep() {
    return this.isWatcher || this.closed || this.end || this.step?.frame.over ? null : this.step;
  }
}
