// /replays/SCORE: plays a score's recording back.

import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { scoresUrl } from "../site/catalog.js";
import { showRules } from "./dialogs.js";
import { iconButton } from "./icons.js";
import { belongsToFocus, isChord, keysOf, listenForKeys } from "./keys.js";
import { ReplayPlayer } from "./replay_player.js";
import { ReplaySteps } from "./replay_steps.js";
import { Screen } from "./screen.js";

/**
 * @param {HTMLElement} main
 * @param {import("../router.js").Visit} visit
 */
export async function show(main, { parts: [, id = ""], signal }) {
  const steps = new ReplaySteps(id);
  const { game, score, total } = await steps.fetchPart(0);
  signal.throwIfAborted();
  setTitle(`${score.player}'s replay of ${game.title}`);

  const screen = new Screen(main, signal);
  const player = new ReplayPlayer(screen, steps, { game, score, total });
  const commands = [
    { label: "play or pause", keys: ["space"], act: () => player.toggle() },
    { label: "step back", keys: ["left", ","], act: () => player.step(-1) },
    { label: "step forward", keys: ["right", "."], act: () => player.step(1) },
    { label: "go to the start", keys: ["home"], act: () => player.seek(0) },
    { label: "go to the end", keys: ["end"], act: () => player.seek(total) },
    { label: "faster", keys: ["up", "+"], act: () => player.changeSpeed(1) },
    { label: "slower", keys: ["down", "-"], act: () => player.changeSpeed(-1) },
    { label: "rules", keys: ["?"], act: openRules },
  ];
  function openRules() {
    player.pause();
    void showRules(game, [...commands, { label: "move the cursor", keys: ["Shift+arrows"] }]);
  }
  listenForKeys((event) => {
    const [key = ""] = keysOf(event);
    if (isChord(event) || belongsToFocus(event)) {
      return false;
    }
    if (event.shiftKey && screen.boards.moveCursor(key)) {
      return true;
    }
    const command = commands.find(({ keys }) => keys.includes(key));
    command?.act();
    return command !== undefined;
  }, signal);

  const leaderboard = scoresUrl(game.id, { variant: score.variant });
  screen.showGame(game);
  screen.showBadges([`${score.player}: ${score.score}`, score.assisted && "Assisted"]);
  fill(
    screen.tools,
    element("a", { class: "button", href: leaderboard }, "Scores"),
    iconButton("rules", "Rules and keys", openRules, "?"),
  );
  fill(screen.controls, player.element);
  signal.addEventListener("abort", () => player.pause());
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    player.seek(0);
  } else {
    player.play();
  }
}
