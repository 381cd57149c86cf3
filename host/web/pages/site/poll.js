import { ApiError, messageOf } from "../api.js";
import { element } from "../dom.js";

/**
 * Loads and shows something now, and then at intervals while the page can be seen. It throws if the
 * first load fails. A later failure leaves what was shown, under a notice.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(loaded: T) => void} show
 * @param {{everyMs: number, signal: AbortSignal}} options
 * @returns {Promise<() => Promise<void>>} A function that loads it again at once.
 */
export async function poll(load, show, { everyMs, signal }) {
  const first = await load();
  signal.throwIfAborted();
  show(first);

  const notice = element("p", { class: "notice warn connection-notice", role: "status" });
  let latestRequest = 0;
  let timer = setTimeout(() => void refresh(), everyMs);

  async function refresh() {
    clearTimeout(timer);
    if (document.hidden || signal.aborted) {
      return;
    }
    const request = ++latestRequest;
    const [result] = await Promise.allSettled([load()]);
    if (request !== latestRequest) {
      return;
    }
    timer = setTimeout(() => void refresh(), everyMs);
    const problem = result.status === "rejected" ? describeFailure(result.reason) : "";
    if (notice.textContent !== problem) {
      notice.textContent = problem;
    }
    if (result.status === "fulfilled") {
      show(result.value);
    }
  }

  document.querySelector("main")?.append(notice);
  document.addEventListener("visibilitychange", () => void refresh(), { signal });
  signal.addEventListener("abort", () => ++latestRequest);
  return refresh;
}

/** @param {unknown} error */
function describeFailure(error) {
  return error instanceof ApiError && error.status === 0
    ? "The connection is lost, so this page may be out of date. It will catch up by itself."
    : `This page is not being updated. ${messageOf(error)}`;
}
