// Waiting for a condition, and tidying up after a test.
import { setTimeout as sleep } from "node:timers/promises";

/** How long a test waits for what should happen at once. Only a failing test waits so long. */
export const patienceMs = Number(process.env.GAMEHOST_TEST_PATIENCE ?? 60) * 1000;

/** Asks `condition` until it gives something truthy, and returns that. */
export async function eventually(condition) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const result = await condition();
    if (result) {
      return result;
    }
    if (Date.now() > deadline) {
      throw new Error(`This never came true: ${condition}`);
    }
    await sleep(25);
  }
}

/** The result of `promise`. If none comes, this fails with the words that `describe` gives. */
export async function patiently(promise, describe) {
  const late = new Error();
  let timer;
  const limit = new Promise((_, reject) => {
    timer = setTimeout(() => reject(Object.assign(late, { message: describe() })), patienceMs);
  });
  try {
    return await Promise.race([promise, limit]);
  } finally {
    clearTimeout(timer);
  }
}

const stepsOfTest = new WeakMap();

/**
 * Runs `step` when the test `t` ends. Unlike `t.after`, this runs the latest step first, and runs
 * them all even if one fails.
 */
export function atEnd(t, step) {
  if (!stepsOfTest.has(t)) {
    stepsOfTest.set(t, []);
    t.after(async () => {
      const failures = [];
      for (const each of stepsOfTest.get(t).reverse()) {
        await Promise.resolve().then(each).catch((failure) => failures.push(failure));
      }
      // Node shows only a test's first failure, of which these may be the cause.
      failures.forEach((failure) => console.error(failure.message));
      if (failures.length > 0) {
        throw failures[0];
      }
    });
  }
  stepsOfTest.get(t).push(step);
}
