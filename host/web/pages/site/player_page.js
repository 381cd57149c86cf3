import { messageOf, socketUrl } from "../api.js";
import { showProblem } from "../dialog.js";
import { element, fill } from "../dom.js";
import { setTitle } from "../message_page.js";
import { claimName, nameForm } from "../player.js";
import { navigate } from "../router.js";
import { currentName, setCurrentName } from "../stored_name.js";
import { pageHeading, panel, playerName } from "./parts.js";
import { loadPlayer, unfinishedRunList } from "./run_lists.js";

/** @import { Page } from "../router.js" */

/** @type {Page["show"]} */
export async function show(main) {
  setTitle("Player");
  const { names, token, runs } = await loadPlayer();
  const name = currentName();
  const heading =
    name === null
      ? pageHeading("Who is playing?", "Your scores go under the name that you choose.")
      : pageHeading(`Playing as ${name}`, "This browser keeps the name yours, with no password.");
  fill(
    main,
    element(
      "div",
      { class: "page narrow" },
      heading,
      namePanel(name, names),
      runs.length > 0 && panel("Your unfinished runs", unfinishedRunList(runs, showAgain)),
      takenNamePanel(),
      name !== null && token !== null && botPanel(token),
    ),
  );
}

function showAgain() {
  navigate("/player");
}

/**
 * @param {string | null} current
 * @param {string[]} names
 */
function namePanel(current, names) {
  const others = names.filter((name) => name !== current);
  const clear = () => {
    setCurrentName(null);
    showAgain();
  };
  return panel(
    current === null ? "Choose a name" : "Change player",
    others.length > 0 && [
      element("p", { class: "soft" }, "Anyone at this browser can play under these names."),
      element("div", { class: "row" }, others.map(nameButton)),
    ],
    nameForm(
      showAgain,
      current === null
        ? undefined
        : element("button", { type: "button", class: "button", onclick: clear }, "Clear name"),
    ),
  );
}

/** @param {string} name */
function nameButton(name) {
  const onclick = () =>
    claimName(name).then(showAgain, (/** @type {unknown} */ error) =>
      showProblem("The player was not changed", messageOf(error)),
    );
  return element("button", { class: "button", onclick }, playerName(name));
}

function takenNamePanel() {
  return panel(
    "If your name is taken",
    element(
      "p",
      {},
      "A name belongs to the browser that first chose it. If that was you, on another device or " +
        "before your cookies were cleared, ask whoever runs this server to free it with ",
      element("code", {}, "gamehost player free NAME"),
      ". Then choose it here, and your scores are still yours.",
    ),
  );
}

/** @param {string} token */
function botPanel(token) {
  const url = `${socketUrl("/api/play/GAME")}&token=${encodeURIComponent(token)}`;
  const secret = element("div", { class: "stack", hidden: true });
  const toggle = element("button", { class: "button", "aria-expanded": "false" }, "Show my token");
  toggle.addEventListener("click", () => {
    const isShown = !secret.toggleAttribute("hidden");
    toggle.setAttribute("aria-expanded", String(isShown));
    toggle.textContent = isShown ? "Hide my token" : "Show my token";
    fill(
      secret,
      isShown && [
        element("code", { class: "secret" }, token),
        element("p", {}, "Have it open this WebSocket, with a game’s id in place of GAME:"),
        element("code", { class: "secret" }, url),
      ],
    );
  });
  return panel(
    "For a bot",
    element(
      "p",
      {},
      "A program needs your token to play under your name. Keep it secret: whoever has it can " +
        "play under every name of this browser.",
    ),
    element("div", { class: "row" }, toggle),
    secret,
  );
}
