// The colours of a board. They are those of the dark and light themes in ui/visual/palette.cpp.

/** @typedef {readonly [dark: number, light: number]} Tone */

/** @type {Readonly<Record<string, Tone>>} */
export const tones = {
  red: [0xf2555a, 0xdc2f35],
  orange: [0xf98a26, 0xf5861a],
  yellow: [0xf9cf4a, 0xf7cb3c],
  lime: [0xaadb50, 0x9fd23c],
  green: [0x52bd68, 0x259a45],
  teal: [0x1fa595, 0x12a594],
  cyan: [0x5ee0dc, 0x45c6f5],
  blue: [0x4f8ff7, 0x2f74ee],
  navy: [0x122890, 0x122890],
  purple: [0x9868e6, 0x8450d6],
  magenta: [0xdd66dd, 0xcf45c4],
  pink: [0xfba9d2, 0xf9a3cd],
  brown: [0xb0702f, 0xa5642a],
  sand: [0xf0d5ac, 0xf0d3a2],
  gray: [0x84878f, 0xa5a7ad],
  white: [0xf4f4f6, 0xe9e9ed],
  black: [0x050507, 0x16161a],
  text: [0xd5d9e8, 0x262a36],
  faint: [0x9498a3, 0x686a70],
  odd_floor: [0x1f2332, 0xefede6],
  fog: [0x0b0c12, 0xc4c5cc],
  wall: [0x565d86, 0x8088ad],
  cover: [0x4a5372, 0xb9c3dc],
  empty_tile: [0x2c3040, 0xdad8d3],
};

const black = 0x000000;
const white = 0xffffff;
const textContrast = 4.5;
const mixingSteps = 25;

/** @param {number} colour */
const channels = (colour) => [16, 8, 0].map((shift) => (colour >> shift) & 0xff);

/** @param {number} colour */
function luminance(colour) {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((level) => level / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * @param {number} one
 * @param {number} other
 */
function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/**
 * @param {number} from
 * @param {number} to Black or white.
 * @param {number} share
 */
function mix(from, to, share) {
  return channels(from)
    .map((level) => Math.round(level + ((to & 0xff) - level) * share))
    .reduce((mixed, level) => (mixed << 8) | level);
}

/**
 * @param {number | undefined} ink
 * @param {number} ground
 * @param {number} least
 */
function standOut(ink, ground, least) {
  const farthest = contrast(ground, white) > contrast(ground, black) ? white : black;
  for (let step = 0; ink !== undefined && step < mixingSteps; ++step) {
    const tried = mix(ink, farthest, step / mixingSteps);
    if (contrast(tried, ground) >= least) {
      return tried;
    }
  }
  return farthest;
}

/**
 * A CSS colour that follows the page's theme, so that no cell is painted again when it changes.
 * @param {Tone} tone
 */
function themed(tone) {
  const [dark, light] = tone.map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
  return `light-dark(${light}, ${dark})`;
}

/** @param {string} name */
const toneOf = (name) => tones[name] ?? /** @type {Tone} */ (tones.text);

/** @param {string} name */
export const colourOf = (name) => themed(toneOf(name));

/**
 * The colour nearest to `ink` that can be read on `ground`. For "none" it is black or white.
 * @param {string} ink
 * @param {string} ground
 */
export function inkOn(ink, ground, least = textContrast) {
  const [dark, light] = toneOf(ground);
  return themed([standOut(tones[ink]?.[0], dark, least), standOut(tones[ink]?.[1], light, least)]);
}
