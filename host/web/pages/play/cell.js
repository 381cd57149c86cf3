// Draws one cell of a board into an element.

import { element } from "../dom.js";
import { colourOf, inkOn } from "./palette.js";
import { drawSprite } from "./sprites.js";

/** @import { Appearance } from "./appearance.js" */

/** A picture needs less contrast than text does. */
const rimContrast = 3;
const hollowShapes = new Set(["outline", "ring"]);

/**
 * @param {HTMLElement} cell
 * @param {Appearance} seen
 */
export function paintCell(cell, seen) {
  const { role, shape, ink } = seen;
  const picture = shape === "none" ? role : shape;
  const fill = seen.fill === "none" && picture === "fog" ? "fog" : seen.fill;
  const ground = fill === "none" ? "odd_floor" : fill;
  const sprite = drawSprite(picture);
  const hidesGlyph = sprite !== null || picture === "wall" || picture === "fog";
  const text = shape === "block" || (hidesGlyph && !seen.hasLabel) ? "" : seen.text;

  cell.className = "cell";
  cell.classList.toggle("is-void", role === "none");
  cell.classList.toggle("is-wall", picture === "wall");
  cell.classList.toggle("is-floor", picture === "floor");
  cell.classList.toggle("is-filled", fill !== "none" && !seen.isRaised);
  cell.classList.toggle("is-raised", seen.isRaised);
  cell.classList.toggle("is-flat", fill === "empty_tile");
  cell.classList.toggle("is-marked", seen.isMarked);
  cell.replaceChildren(...(sprite ? [sprite] : []), ...(text ? [element("span", {}, text)] : []));

  const isOnSprite = sprite !== null && !hollowShapes.has(shape);
  const properties = {
    "--fill": fill !== "none" && colourOf(fill),
    "--ink": hidesGlyph && colourOf(ink),
    "--rim": sprite && inkOn(ink, ground, rimContrast),
    // Green would say that a hazard is something to seek.
    "--mark": seen.isMarked && inkOn(role === "hazard" ? "red" : "green", ground),
    "--letters": text && String([...text].length),
    color: text && (isOnSprite ? inkOn("none", ink) : inkOn(ink, ground)),
  };
  for (const [name, value] of Object.entries(properties)) {
    cell.style.setProperty(name, value || null);
  }
}
