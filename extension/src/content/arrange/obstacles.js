// Why a list may not be rearranged: some script or style of the shop's depends on where each card stands.

import * as tree from "../tree.js";
import { layoutParentOf, pixels } from "./boxes.js";

/**
 * Whether the shop, and not the flow of the page, places a card: masonry, a virtual list, a fading carousel.
 * @param {HTMLElement} card
 */
function isPlaced(card) {
  const { position, display, gridRowStart } = getComputedStyle(card);
  return (
    position === "absolute" ||
    position === "fixed" ||
    display.startsWith("table-") ||
    /^-?\d/.test(gridRowStart) ||
    Boolean(card.style.gridRowEnd || card.style.left || card.style.right)
  );
}

/**
 * Whether a list's styles rule out CSS `order`.
 * @param {HTMLElement[]} cards Those that are shown.
 */
export function resistsOrder(cards) {
  const SPACER = 200;
  const parent = cards[0] && layoutParentOf(cards[0]);
  if (!parent) return false;
  const { display, columnCount, columnWidth, flexFlow, writingMode } = getComputedStyle(parent);
  // A virtual list pads itself to stand in for the cards that it has left out.
  const isVirtual =
    parent instanceof HTMLElement &&
    pixels(parent.style, "padding-top") + pixels(parent.style, "padding-bottom") > SPACER;
  const sortsByOrder = new Set(cards.map((card) => getComputedStyle(card).order)).size > 1;
  return (
    display.startsWith("table") ||
    (display.endsWith("flex") ? flexFlow.includes("reverse") : columnCount !== "auto" || columnWidth !== "auto") ||
    writingMode !== "horizontal-tb" ||
    isVirtual ||
    sortsByOrder ||
    cards.some(isPlaced)
  );
}

/**
 * The box that shows only some of a list's cards, and that the shopper cannot scroll: the window of a carousel, or a
 * list cut off above "Show more". Another order would show other reviews there.
 * @param {HTMLElement[]} cards Those that are shown.
 * @returns {Element | undefined}
 */
export function clippingBox(cards) {
  if (cards.length < 2) return undefined;
  const around = tree.ancestorsOf(cards[0]).filter((box) => !box.contains(document.body));
  const AXES = /** @type {const} */ ([
    ["overflowX", "left", "right"],
    ["overflowY", "top", "bottom"],
  ]);
  for (const [overflow, from, to] of AXES) {
    for (const box of around.toReversed()) {
      const value = getComputedStyle(box)[overflow];
      if (value === "auto" || value === "scroll") {
        if (overflow === "overflowX" ? box.scrollWidth > box.clientWidth : box.scrollHeight > box.clientHeight) break;
      } else if (value !== "visible") {
        const frame = box.getBoundingClientRect();
        const inside = cards.filter((card) => {
          const rect = card.getBoundingClientRect();
          const middle = (rect[from] + rect[to]) / 2;
          return frame[from] <= middle && middle <= frame[to];
        });
        if (inside.length > 0 && inside.length < cards.length) return box;
      }
    }
  }
  return undefined;
}
