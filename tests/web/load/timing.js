// When each command is due, and how long its answer took.
import { setTimeout as sleep } from "node:timers/promises";

/** Times in milliseconds. */
export class Samples {
  values = [];

  /** The least value that `share` of them do not exceed, or NaN if there are none. */
  percentile(share) {
    const sorted = Float64Array.from(this.values).sort();
    return sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
  }
}

/** The time in which a crowd plays. Its first second warms the server up, and is not measured. */
export class Period {
  constructor({ seconds, rate }) {
    this.intervalMs = 1000 / rate;
    this.start = performance.now();
    this.measuredFrom = this.start + 1000;
    this.end = this.measuredFrom + seconds * 1000;
  }

  get isOver() {
    return performance.now() >= this.end;
  }

  /** Adds to `samples` the time since something was due. */
  record(samples, due) {
    if (due >= this.measuredFrom && due < this.end) {
      samples.values.push(Math.max(0, performance.now() - due));
    }
  }

  /**
   * Calls `exchange` at each interval until it gives false or the period ends, and records how long
   * after it was due each one finished. So a stall counts against every command that it holds up,
   * and not only against the one that had been sent.
   */
  async repeat(samples, exchange) {
    let due = performance.now() + Math.random() * this.intervalMs;
    for (let goesOn = true; goesOn && due < this.end; due += this.intervalMs) {
      // A timer may fire a little early, which would flatter the figure.
      while (performance.now() < due) {
        await sleep(Math.ceil(due - performance.now()));
      }
      goesOn = await exchange();
      this.record(samples, due);
    }
  }
}
