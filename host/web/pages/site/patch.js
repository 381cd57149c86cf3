import { element } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * Makes an element's children look like `children` by changing only what differs, so that a live
 * update keeps the focus, the scroll position, a selection and a screen reader's place.
 *
 * Nodes are matched by `data-key`, or else by position. A match keeps its listeners, so the key of
 * an element, or of one around it, must name all that its listeners depend on.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, element("div", {}, ...children));
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * @param {Node} node
 * @param {number} position
 */
function keyOf(node, position) {
  const key = node instanceof HTMLElement ? node.dataset.key : undefined;
  return `${node.nodeName} ${key === undefined ? `at ${position}` : `of ${key}`}`;
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function patchChildren(shown, wanted) {
  const unmatched = new Map([...shown.childNodes].map((node, at) => [keyOf(node, at), node]));
  const children = [...wanted.childNodes].map((node, position) => {
    const key = keyOf(node, position);
    const match = unmatched.get(key);
    unmatched.delete(key);
    return match ? patchNode(match, node) : node;
  });
  unmatched.forEach((node) => node.remove());
  children.forEach((node, position) => {
    if (shown.childNodes[position] !== node) {
      shown.insertBefore(node, shown.childNodes[position] ?? null);
    }
  });
}

/**
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function patchNode(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) {
      shown.nodeValue = wanted.nodeValue;
    }
    return shown;
  }
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === null) {
      shown.removeAttribute(name);
    } else if (value !== shown.getAttribute(name)) {
      shown.setAttribute(name, value);
    }
  }
  // A custom element makes its own children.
  if (!customElements.get(shown.localName)) {
    patchChildren(shown, wanted);
  }
  return shown;
}
