const namespace = "http://www.w3.org/2000/svg";

/**
 * A decorative drawing in a square that runs from -10 to 10 each way.
 * @param {string} className
 * @param {readonly (readonly [className: string, path: string])[]} layers From the bottom up.
 */
export function drawing(className, layers) {
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", "-10 -10 20 20");
  svg.setAttribute("aria-hidden", "true");
  for (const [layerClass, outline] of layers) {
    const path = svg.appendChild(document.createElementNS(namespace, "path"));
    path.setAttribute("class", layerClass);
    path.setAttribute("d", outline);
  }
  return svg;
}

/**
 * The path of a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} across Its radius.
 */
export function oval(x, y, across, down = across) {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}
