import { element } from "../dom.js";
import { capitalised } from "./words.js";

/** @import { Game, Option } from "../types.js" */

/**
 * The options that a player has set. Any other has its default, or is asked for by the game.
 * @typedef {object} Chosen
 * @property {Map<string, number>} values
 * @property {Map<string, {name: string, base64: string}>} files
 */

/** @typedef {{option: Option, id: string, chosen: Chosen, onChange: () => void}} Field */

const maxFileKiB = 512;

/**
 * A field for each option but the level. Each keeps `chosen` up to date, and then calls `onChange`.
 * @param {Game} game
 * @param {Chosen} chosen
 * @param {() => void} onChange
 */
export function optionFields(game, chosen, onChange) {
  return game.options
    .filter((option) => option.kind !== "level")
    .map((option) => {
      const id = `option-${option.key}`;
      const range = option.kind === "number" ? `, ${option.minimum} to ${option.maximum}` : "";
      const limit = option.kind === "file" ? `, up to ${maxFileKiB} KiB` : "";
      return element(
        "div",
        { class: "option" },
        element(
          "div",
          { class: "entry-text" },
          element("label", { for: id }, capitalised(option.key.replaceAll("_", " "))),
          element("small", { id: `${id}-help` }, capitalised(option.summary), range, limit),
        ),
        controlFor({ option, id, chosen, onChange }),
      );
    });
}

/**
 * @param {Field} field
 * @returns {HTMLElement | HTMLElement[]}
 */
function controlFor(field) {
  switch (field.option.kind) {
    case "file":
      return fileControls(field);
    case "choice":
      return selectControl(field, field.option.choices);
    case "switch":
      return field.option.default === null ? selectControl(field, ["off", "on"]) : checkbox(field);
    default:
      return numberControl(field);
  }
}

/** @param {Field} field */
function valueOf({ option, chosen }) {
  return chosen.values.get(option.key) ?? option.default;
}

/**
 * @param {Field} field
 * @param {string} text A number, or nothing for the default.
 */
function choose({ option, chosen, onChange }, text) {
  if (text === "") {
    chosen.values.delete(option.key);
  } else {
    chosen.values.set(option.key, Number(text));
  }
  onChange();
}

/** @param {Field} field */
function labelling({ id }) {
  return { id, "aria-describedby": `${id}-help` };
}

/** @param {Field} field */
function numberControl(field) {
  const input = element("input", {
    ...labelling(field),
    type: "number",
    // A script's numbers are exact only this far.
    min: Math.max(field.option.minimum, Number.MIN_SAFE_INTEGER),
    max: Math.min(field.option.maximum, Number.MAX_SAFE_INTEGER),
    value: valueOf(field),
    placeholder: field.option.default ?? "ask me",
  });
  input.addEventListener("change", () => {
    if (input.validity.valid) {
      choose(field, input.value);
    }
  });
  return input;
}

/** @param {Field} field */
function checkbox(field) {
  const checked = valueOf(field) === 1;
  const input = element("input", { ...labelling(field), type: "checkbox", checked });
  input.addEventListener("change", () => choose(field, input.checked ? "1" : "0"));
  return input;
}

/**
 * @param {Field} field
 * @param {string[]} choices
 */
function selectControl(field, choices) {
  const select = element(
    "select",
    labelling(field),
    field.option.default === null && element("option", { value: "" }, "ask me"),
    choices.map((choice, value) =>
      element("option", { value, selected: value === valueOf(field) }, choice),
    ),
  );
  select.addEventListener("change", () => choose(field, select.value));
  return select;
}

/** @param {Field} field */
function fileControls(field) {
  const { option, chosen, onChange } = field;
  const problem = element("p", { class: "notice bad", role: "alert" });
  const input = element("input", { ...labelling(field), type: "file", class: "visually-hidden" });
  const picker = element("label", { class: "button small file-button", for: field.id });
  const remove = element("button", { type: "button", class: "button small quiet" }, "No file");

  function showFile() {
    picker.textContent = chosen.files.get(option.key)?.name ?? "Choose a file";
    remove.hidden = !chosen.files.has(option.key);
  }

  /** @param {File} file */
  async function accept(file) {
    if (file.size > maxFileKiB * 1024) {
      problem.textContent =
        `${file.name} is larger than the limit of ${maxFileKiB} KiB for a game’s file. ` +
        "Choose a smaller one.";
      return;
    }
    try {
      chosen.files.set(option.key, { name: file.name, base64: await readBase64(file) });
    } catch {
      problem.textContent = `${file.name} cannot be read. Choose it again, or another file.`;
      return;
    }
    showFile();
    onChange();
  }

  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // The same file can then be chosen again, after it has been edited.
    input.value = "";
    problem.textContent = "";
    if (file) {
      void accept(file);
    }
  });
  remove.addEventListener("click", () => {
    chosen.files.delete(option.key);
    problem.textContent = "";
    showFile();
    input.focus();
    onChange();
  });
  showFile();
  return [element("div", { class: "row" }, input, picker, remove), problem];
}

/** @param {File} file */
async function readBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
