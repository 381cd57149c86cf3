import { messageOf, post } from "../api.js";
import { element, fill } from "../dom.js";
import { levelList, nextLevel } from "./level_list.js";
import { opponentField } from "./opponent_field.js";
import { optionFields } from "./option_fields.js";
import { panel } from "./parts.js";
import { startRun } from "./start.js";

/** @import { Game, Level, Setup } from "../types.js" */

/** @typedef {Required<import("./start.js").Opponent>} Opponent */
/** @typedef {import("./option_fields.js").Chosen & Opponent} Chosen */

/**
 * What was chosen for each game, so that a level pack is still there after a level is played.
 * @type {Map<string, Chosen>}
 */
const chosenByGame = new Map();

/** The controls with which a player sets up a run of one game, and starts it. */
export class SetupForm {
  #game;
  #chosen;
  #levelOption;
  #playButton = element("button", { class: "button play-button" }, "Play");
  #form = element("form", { class: "stack" });
  #fields = element("div", { class: "options" });
  #levels = element("div", { class: "stack" });
  /** @type {Level | undefined} */
  #nextLevel;
  #latestListing = 0;

  /** @param {Game} game */
  constructor(game) {
    // A new version of a game may have other options.
    const key = JSON.stringify([game.id, game.options]);
    /** @type {Chosen} */
    const chosen = chosenByGame.get(key) ?? {
      values: new Map(),
      files: new Map(),
      against: game.has_computer ? "computer" : "friend",
      strength: "medium",
    };
    chosenByGame.set(key, chosen);
    this.#game = game;
    this.#chosen = chosen;
    this.#levelOption = game.options.find((option) => option.kind === "level");
    this.#playButton.addEventListener("click", () => this.#play(this.#nextLevel));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#play(this.#nextLevel);
    });
    this.#showFields();
  }

  /**
   * The opponent, if there is one to choose, and the button that plays.
   * @param {boolean} isPrimary Whether that is the button to draw the eye.
   */
  mainControls(isPrimary) {
    this.#playButton.classList.toggle("primary", isPrimary);
    const opponent = this.#game.seats === 2 ? opponentField(this.#game, this.#chosen) : [];
    return [...opponent, this.#playButton];
  }

  levelsPanel() {
    return this.#levelOption && panel("Levels", this.#levels);
  }

  optionsPanel() {
    const reset = () => {
      this.#chosen.values.clear();
      this.#chosen.files.clear();
      this.#showFields();
      void this.listLevels();
    };
    const buttons = element(
      "div",
      { class: "row" },
      element("button", { class: "button small" }, "Play with these options"),
      element("button", { type: "button", class: "button small quiet", onclick: reset }, "Reset"),
    );
    fill(this.#form, this.#fields, buttons);
    return this.#fields.hasChildNodes() && panel("Options", this.#form);
  }

  /** Asks for the levels that the present options offer, if the game has any. */
  async listLevels() {
    if (!this.#levelOption) {
      return;
    }
    const listing = ++this.#latestListing;
    this.#offer(undefined);
    /** @type {Promise<Level[]>} */
    const request = post("/page/levels", this.#setup());
    const [result] = await Promise.allSettled([request]);
    if (listing !== this.#latestListing) {
      return;
    }
    if (result.status === "rejected") {
      const problem = messageOf(result.reason);
      fill(this.#levels, element("p", { class: "notice bad", role: "alert" }, problem));
      return;
    }
    this.#offer(nextLevel(result.value));
    fill(
      this.#levels,
      levelList(result.value, (level) => this.#play(level)),
    );
  }

  /** @param {Level | undefined} level */
  #offer(level) {
    this.#nextLevel = level;
    this.#playButton.textContent = level ? `Play level ${level.number}` : "Play";
  }

  #showFields() {
    fill(
      this.#fields,
      optionFields(this.#game, this.#chosen, () => void this.listLevels()),
    );
  }

  /** @returns {Setup} */
  #setup() {
    const { values, files } = this.#chosen;
    return {
      game: this.#game.id,
      set: Object.fromEntries(values),
      files: Object.fromEntries([...files].map(([key, file]) => [key, file.base64])),
    };
  }

  /** @param {Level | undefined} level */
  #play(level) {
    if (!this.#form.reportValidity()) {
      return;
    }
    const setup = this.#setup();
    if (level && this.#levelOption) {
      setup.set[this.#levelOption.key] = level.number;
    }
    const { against, strength } = this.#chosen;
    const opponent = against === "computer" ? { against, strength } : { against };
    void startRun(this.#game.seats === 2 ? { ...setup, ...opponent } : setup);
  }
}
