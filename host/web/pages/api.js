import { currentName, setCurrentName } from "./stored_name.js";

/** @typedef {Record<string, string | number | null | undefined>} Query */

const timeLimitMs = 30_000;

/** Whether this page's address is of no use on another computer. */
export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** A request that failed. Its message is whole sentences for the player. */
export class ApiError extends Error {
  /**
   * @param {number} status The HTTP status, or 0 if the server did not answer.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {Query} [query] A value that is null or undefined is left out.
 * @returns {Promise<T>}
 */
export function get(path, query = {}) {
  return request(urlOf(path, query), { cache: "no-store" });
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export function post(path, body = {}) {
  return request(urlOf(path), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

/** @param {string} path */
export function socketUrl(path) {
  return urlOf(path).href.replace(/^http/, "ws");
}

/**
 * What to tell the player about anything that was thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof ApiError) {
    return error.message;
  }
  reportError(error);
  return "This page has gone wrong. Load it again: every move that you made is saved.";
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
function urlOf(path, query = {}) {
  const url = new URL(path, location.origin);
  for (const [key, value] of Object.entries({ name: currentName(), ...query })) {
    if (value !== null && value !== undefined) {
      url.searchParams.set(key, String(value));
    }
  }
  return url;
}

/**
 * @template T
 * @param {URL} url
 * @param {RequestInit} options
 * @returns {Promise<T>}
 */
async function request(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(timeLimitMs) }).catch(
    () => {
      throw new ApiError(0, "The server does not answer. Check your connection, and try again.");
    },
  );
  // A proxy in front of the server answers with a page of its own, which is not JSON.
  const body = /** @type {unknown} */ (await response.json().catch(() => null));
  if (response.ok && body !== null) {
    return /** @type {T} */ (body);
  }
  if (response.status === 401) {
    setCurrentName(null);
  }
  throw new ApiError(
    response.status,
    /** @type {{error?: string} | null} */ (body)?.error ??
      `The server is not working (status ${response.status}). Try again in a moment.`,
  );
}
