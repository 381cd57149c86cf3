import { element } from "../dom.js";
import { radioGroup } from "./parts.js";
import { capitalised } from "./words.js";

/** @import { Game } from "../types.js" */

/** @typedef {Required<import("./start.js").Opponent>} Opponent */

/** @type {{against: Opponent["against"], label: string, remark: string}[]} */
const opponents = [
  { against: "computer", label: "Computer", remark: "" },
  { against: "friend", label: "Friend by link", remark: "You get a link to send. Not ranked." },
  { against: "human", label: "Friend here", remark: "Take turns at this screen. Not ranked." },
];

const strengths = ["easy", "medium", "hard"];

/**
 * The choice of whom to play against in a game of two seats, which it keeps in `chosen`.
 * @param {Game} game
 * @param {Opponent} chosen
 */
export function opponentField(game, chosen) {
  const offered = opponents.filter(({ against }) => game.has_computer || against !== "computer");
  const remark = element("p", { class: "soft" });
  const strength = radioGroup(
    "Strength",
    strengths.map((value) => ({ value, label: capitalised(value) })),
    chosen.strength,
    (value) => (chosen.strength = value),
  );
  /** @param {Opponent["against"]} against */
  function choose(against) {
    chosen.against = against;
    strength.hidden = against !== "computer";
    remark.hidden = !strength.hidden;
    remark.textContent = offered.find((opponent) => opponent.against === against)?.remark ?? "";
  }
  choose(chosen.against);
  const choices = offered.map(({ against, label }) => ({ value: against, label }));
  return [radioGroup("Play against", choices, chosen.against, choose), strength, remark];
}
