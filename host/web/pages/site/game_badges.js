import { element } from "../dom.js";

/** @import { Game } from "../types.js" */

/**
 * What sets a game apart from a plain one of turns for one player.
 * @param {Game} game
 */
export function gameBadges(game) {
  const traits = [
    game.tick_period_ms > 0 && "Real time",
    game.seats === 2 && "Two seats",
    game.options.some((option) => option.kind === "level") && "Levels",
    game.transcript && "Text",
  ];
  return traits.filter(Boolean).map((trait) => element("span", { class: "badge" }, trait));
}
