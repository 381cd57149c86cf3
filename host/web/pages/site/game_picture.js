import { get } from "../api.js";
import { element } from "../dom.js";
import { drawPicture } from "../play/picture.js";

/** @import { Frame } from "../play/types.js" */
/** @import { Game } from "../types.js" */

/** @type {Map<string, Promise<Frame>>} */
const frames = new Map();

/** @param {Game} game */
function keyOf(game) {
  return `${game.id} ${game.version} ${game.rules_version}`;
}

/** @param {Game} game */
function loadFrame(game) {
  const frame = frames.get(keyOf(game)) ?? get(`/page/pictures/${game.id}`);
  frames.set(keyOf(game), frame);
  return frame;
}

/**
 * Each game's picture has a backdrop of its own colour, which follows from the id.
 * @param {Game} game
 */
function hueOf({ id }) {
  return [...id].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}

/** It is drawn on joining the page, so the copies that `patch` compares and drops cost nothing. */
class GamePicture extends HTMLElement {
  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
  }

  async connectedCallback() {
    try {
      this.replaceChildren(drawPicture(await loadFrame(this.game), this.game));
    } catch {
      // The game's page says what is wrong with it when it is played.
      frames.delete(keyOf(this.game));
      this.replaceChildren(element("b", { class: "initial" }, [...this.game.title][0]));
    }
  }
}

customElements.define("game-picture", GamePicture);

/** @param {Game} game */
export function gamePicture(game) {
  const picture = new GamePicture(game);
  picture.dataset.key = keyOf(game);
  picture.style.setProperty("--hue", String(hueOf(game)));
  picture.setAttribute("aria-hidden", "true");
  return picture;
}
