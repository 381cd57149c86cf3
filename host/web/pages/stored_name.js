// The name that this browser plays under now. The server knows which names the browser may use.

const key = "gamehost.name";

/** Serves in place of the storage, until the page is closed, in a browser that refuses it. */
let unstored = /** @type {string | null} */ (null);

/** @returns {string | null} */
export function currentName() {
  try {
    return localStorage.getItem(key) ?? unstored;
  } catch {
    return unstored;
  }
}

/** @param {string | null} name */
export function setCurrentName(name) {
  try {
    if (name === null) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, name);
    }
  } catch {
    unstored = name;
  }
  dispatchEvent(new Event("namechange"));
}

/**
 * Calls `listener` when the name changes, in this tab or another.
 * @param {() => void} listener
 */
export function onNameChange(listener) {
  addEventListener("namechange", listener);
  addEventListener("storage", listener);
}
