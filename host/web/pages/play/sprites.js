// The picture of each role and shape. A layer's class is its shade of the ink, as in cells.css.

import { drawing, oval } from "./svg.js";

/** @typedef {[shade: string, path: string][]} Layers The first is the silhouette. */

/**
 * @param {number} half Half of its side.
 * @param {number} radius That of its corners.
 */
function square(half, radius) {
  const side = 2 * (half - radius);
  const arc = `a${radius} ${radius} 0 0 1`;
  return (
    `M${radius - half} ${-half}` +
    `h${side}${arc} ${radius} ${radius}v${side}${arc} ${-radius} ${radius}` +
    `h${-side}${arc} ${-radius} ${-radius}v${-side}${arc} ${radius} ${-radius}z`
  );
}

/**
 * @param {number} points
 * @param {number} outer
 * @param {number} inner
 */
function star(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const reach = corner % 2 === 0 ? outer : inner;
    const angle = (corner * Math.PI) / points;
    return `${(reach * Math.sin(angle)).toFixed(2)} ${(-reach * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}z`;
}

const diagonals = "M-6-4.6-4.6-6 0-1.4 4.6-6 6-4.6 1.4 0 6 4.6 4.6 6 0 1.4-4.6 6-6 4.6-1.4 0z";
const hull = "M0-8.6C2.4-5.6 3-2 2.6 5.6h-5.2C-3-2-2.4-5.6 0-8.6z";

/** @type {Layers} */
const ship = [
  ["shade", "M0-8.6 2.6-1.6 8 4.4v3L0 4.4-8 7.4v-3L-2.6-1.6z"],
  ["flame", "M-1.6 5.6h3.2L0 9.4z"],
  ["ink", hull],
  ["shadow", oval(0, -1.4, 1.2, 2.2)],
];

/** @type {Readonly<Record<string, Layers>>} */
const sprites = {
  player: [
    ["ink", oval(0, 0, 8.2)],
    ["shadow", oval(-3, -1.4, 1.2, 2) + oval(3, -1.4, 1.2, 2)],
    ["shadow", "M-2.8 3Q0 4.4 2.8 3Q0 7-2.8 3z"],
  ],
  body: [["ink", square(8.4, 4.5)]],
  treasure: [
    ["shade", "M-4.4-6h8.8L8-1.4 0 7.8-8-1.4z"],
    ["tint", "M-4.4-6h8.8L8-1.4H-8z"],
    ["ink", "M-3-1.4h6L0 7.6z"],
  ],
  hazard: [
    ["ember", "M1-9C2-4.5 6-2 6 2.8a6 6 0 0 1-12 0C-6 0-5.5-2.5-5-4.8L-2.4-2C-2-5-1-7 1-9z"],
    ["tint", "M.4-1.6C1 1 3 2.5 3 4.8a3 3 0 0 1-6 0C-3 2.5-.5 1 .4-1.6z"],
  ],
  enemy: [
    ["ink", star(8, 8.8, 6.5)],
    ["shadow", "M1 0 4.8-2.8 4.2 1.8zM-1 0-4.8-2.8-4.2 1.8z"],
  ],
  shot: [
    ["ink", star(4, 7.6, 2.4)],
    ["tint", star(4, 5, 1.4)],
  ],
  exit: [
    ["ink", "M-6.8 8.8V-1.8a6.8 6.8 0 0 1 13.6 0V8.8z"],
    ["deep", "M-4.2 8.8V-1.6a4.2 4.2 0 0 1 8.4 0V8.8z"],
  ],
  outline: [["ink", square(8.6, 2) + square(7.6, 1.2)]],
  disc: [
    ["ink", oval(0, 0, 8)],
    ["shade", oval(0, 0, 6.1) + oval(0, 0, 5.4)],
  ],
  ring: [["ink", oval(0, 0, 7) + oval(0, 0, 4.8)]],
  diamond: [["ink", star(2, 7.4, 7.4)]],
  star: [["ink", star(5, 8.2, 3.8)]],
  cross: [["ink", diagonals]],
  box: [
    ["ink", square(7.8, 1.2)],
    ["shade", square(5.6, 0.3)],
    ["ink", diagonals],
  ],
  flag: [["ink", "M-3.6-6.6 5.8-2.4-2.4 1.2V5.6H.6v1.2h-6.4V5.6h2.2z"]],
  mine: [
    ["ink", star(8, 7.4, 3.8)],
    ["ink", oval(0, 0, 5.2)],
    ["glint", oval(-1.6, -1.6, 1.2)],
  ],
  pit: [
    ["shade", oval(0, 0, 8.6, 7)],
    ["deep", oval(0, 0, 7.6, 6)],
    ["shadow", oval(0, 1.5, 6.6, 4.4)],
  ],
  ship_up: ship,
  ship_right: ship,
  ship_down: ship,
  ship_left: ship,
};

/**
 * The picture of a shape or a role, or null if it has none.
 * @param {string} name
 */
export function drawSprite(name) {
  const layers = sprites[name];
  return layers ? drawing(`sprite sprite-${name}`, layers) : null;
}
