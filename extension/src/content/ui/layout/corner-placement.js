// In a fixed list a script has measured the cards, so a small badge lies over a corner and takes no room.

import * as tree from "../../tree.js";
import { disturbs } from "./trial.js";

/** @import { BadgeSlot } from "../ui-types.js" */

const SIZE = { width: 48, height: 28 };
const CORNERS = /** @type {const} */ ([
  "top right",
  "bottom right",
  "top left",
  "bottom left",
  "top center",
  "bottom center",
]);
/** @type {WeakMap<Node, BadgeSlot["at"]>} By a list's container. */
const positions = new WeakMap();

/**
 * The box that the shopper sees as the card: the review's element, or what it merely wraps, or a table row's last cell.
 * @param {Element} element
 * @returns {Element}
 */
function visibleBox(element) {
  const children = [...element.children].filter((child) => !tree.isOurs(child));
  const { display, backgroundColor, borderTopWidth } = getComputedStyle(element);
  if (/^table-row/.test(display) && children.length > 0) return visibleBox(children[children.length - 1]);
  const isBare = backgroundColor === "rgba(0, 0, 0, 0)" && borderTopWidth === "0px" && display !== "table-cell";
  const [only] = children;
  const wraps =
    children.length === 1 &&
    only.childElementCount > 0 &&
    !only.shadowRoot &&
    !only.matches("a, button, details, ul, ol, p");
  return isBare && wraps ? visibleBox(only) : element;
}

/**
 * The corner, or else the middle of an edge, where a badge covers the least of the card's words, pictures and controls.
 * @param {Element} box
 */
function emptiestCorner(box) {
  const range = document.createRange();
  /** @param {Node} node @returns {DOMRect[]} */
  function inkOf(node) {
    if (node instanceof Element) {
      return node.matches("button, input, img, svg, video")
        ? [...node.getClientRects()]
        : tree.childrenOf(node).flatMap(inkOf);
    }
    range.selectNodeContents(node);
    return [...range.getClientRects()];
  }
  const ink = tree.childrenOf(box).flatMap(inkOf);
  const frame = box.getBoundingClientRect();
  const covered = CORNERS.map((corner) => {
    const top = corner.startsWith("top") ? frame.top : frame.bottom - SIZE.height;
    const share = corner.endsWith("left") ? 0 : corner.endsWith("right") ? 1 : 0.5;
    const left = frame.left + share * (frame.width - SIZE.width);
    let area = 0;
    for (const rect of ink) {
      const across = Math.min(rect.right, left + SIZE.width) - Math.max(rect.left, left);
      const down = Math.min(rect.bottom, top + SIZE.height) - Math.max(rect.top, top);
      area += Math.max(0, across) * Math.max(0, down);
    }
    return area;
  });
  return CORNERS[covered.indexOf(Math.min(...covered))];
}

/**
 * A new last child would undo the shop's rule for `:last-child`, and so change the card's size; likewise a first.
 * @param {Element | ShadowRoot} parent
 * @returns {BadgeSlot["at"]}
 */
function harmlessPosition(parent) {
  const [first = null, second = null] = [...parent.children].filter((child) => !tree.isOurs(child));
  if (!disturbs(parent, null, { spacing: true })) return "last";
  return disturbs(parent, first, { spacing: true }) ? (second ? "second" : "last") : "first";
}

/**
 * @param {Node} container
 * @param {HTMLElement[]} cards
 * @returns {BadgeSlot[]}
 */
export function cornerPlacements(container, cards) {
  const boxes = cards.map(visibleBox);
  const at = positions.get(container) ?? harmlessPosition(boxes[0].shadowRoot ?? boxes[0]);
  positions.set(container, at);
  return boxes.map((box) => ({ parent: box.shadowRoot ?? box, layout: "corner", corner: emptiestCorner(box), at }));
}
