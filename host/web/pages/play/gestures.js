// Clicks, long presses and swipes on the boards.

/** @import { BoardsView } from "./boards_view.js" */
/** @import { Place } from "./types.js" */

/**
 * @typedef {object} GestureHandlers
 * @property {(place: Place, isSecond: boolean) => boolean} click False if it has no meaning.
 * @property {(direction: string, before: string) => void} swipe A long drag is many swipes, and
 *   `before` is the direction of the one before, if there was one.
 */

const longPressMs = 400;
const swipePixels = 26;

/** A finger that has moved this far is not pressing one cell. */
const pressSlackPixels = 10;

/**
 * @param {number} across
 * @param {number} down
 */
function directionOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) {
    return across > 0 ? "right" : "left";
  }
  return down > 0 ? "down" : "up";
}

/**
 * @param {BoardsView} boards
 * @param {GestureHandlers} handlers
 */
export function listenForGestures(boards, { click, swipe }) {
  const { viewport } = boards;
  /** @type {{x: number, y: number, direction: string} | null} The drag's start or last swipe. */
  let drag = null;
  let isTouch = false;
  let isUsed = false;
  let longPress = 0;

  viewport.addEventListener("pointerdown", (event) => {
    clearTimeout(longPress);
    isTouch = event.pointerType !== "mouse";
    isUsed = false;
    const start = { x: event.clientX, y: event.clientY, direction: "" };
    drag = isTouch && event.isPrimary ? start : null;
    const place = boards.placeOf(event.target);
    if (drag && place) {
      longPress = window.setTimeout(() => {
        isUsed = click(place, true);
      }, longPressMs);
    }
  });

  viewport.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (!drag) {
      return;
    }
    const distance = Math.hypot(x - drag.x, y - drag.y);
    if (distance > pressSlackPixels) {
      clearTimeout(longPress);
    }
    if (distance > swipePixels && !boards.pans) {
      const direction = directionOf(x - drag.x, y - drag.y);
      swipe(direction, drag.direction);
      drag = { x, y, direction };
      isUsed = true;
    }
  });

  // A swipe would otherwise go on as an unseen fling, and the next tap would only stop that.
  viewport.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && !boards.pans && event.cancelable) {
      event.preventDefault();
    }
  });

  for (const type of ["pointerup", "pointercancel"]) {
    viewport.addEventListener(type, () => {
      clearTimeout(longPress);
      drag = null;
    });
  }

  viewport.addEventListener("click", (event) => {
    const place = boards.placeOf(event.target);
    if (place && !isUsed) {
      click(place, event.ctrlKey);
    }
    isUsed = false;
  });

  // Some phones send this for a long press, and some do not, so there the timer makes the click.
  viewport.addEventListener("contextmenu", (event) => {
    const place = boards.placeOf(event.target);
    if (place && (isTouch || click(place, true))) {
      event.preventDefault();
    }
  });
}
