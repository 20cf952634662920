import * as tree from "../../tree.js";

/** @import { FoundList } from "../../find/find-types.js" */

const CAROUSEL_DEPTH = 3;

/**
 * Whether a further child would stand on a line of its own, and be valid there.
 * @param {Element} element
 * @returns {boolean}
 */
function stacks(element) {
  if (element.matches("ul, ol, dl, [role=list], [role=feed], [role=table], [role=rowgroup]")) return false;
  const { display, flexDirection, columnCount } = getComputedStyle(element);
  if (display === "contents") return stacks(tree.parentOf(element) ?? document.body);
  if (display.endsWith("flex")) return flexDirection === "column";
  return columnCount === "auto" && !/grid|^table(?!-cell)/.test(display);
}

/**
 * A carousel's arrows are placed against a wrapper that holds nothing else, and would come to lie over the bar.
 * @param {Element} frame
 * @returns {Element}
 */
function withArrows(frame) {
  const wrapper = frame.parentElement;
  if (!wrapper || wrapper === document.body) return frame;
  const others = [...wrapper.children].filter((child) => child !== frame && !tree.isOurs(child));
  const floating = others
    .map((child) => getComputedStyle(child))
    .every(({ position, display }) => position === "absolute" || display === "none");
  return floating ? withArrows(wrapper) : frame;
}

/**
 * The window through which a track of cards is seen, or the track itself.
 * @param {Element} track
 */
function frameOf(track) {
  /** @type {Element | null} */
  let element = track;
  for (let depth = 0; element && element !== document.body && depth <= CAROUSEL_DEPTH; depth++) {
    if (getComputedStyle(element).overflowX !== "visible") return withArrows(element);
    element = tree.parentOf(element);
  }
  return track;
}

/**
 * Where the bar goes: above a list of reviews, and outside any table, carousel or row of cards that holds them.
 * @param {FoundList} list
 * @returns {Element | null} What the bar stands before. Null is whichever review comes first.
 */
export function barPlacement({ container: list, reviews }) {
  const first = reviews[0].element;
  const container = tree.parentOf(first);
  if (!container || container === document.body) return null;
  const { float, display } = getComputedStyle(first);
  const sideBySide = float !== "none" || display.startsWith("inline-");
  const canHoldBar = stacks(container) && !sideBySide;
  const elements = new Set(reviews.map(({ element }) => /** @type {Element} */ (element)));
  const opening = [...list.children].find((child) => !tree.isOurs(child));
  const hasHeading = opening && !elements.has(opening);
  // The shop's scripts count the children of their list, so it is entered only to get below a heading or the like.
  if (canHoldBar && (hasHeading || !stacks(tree.parentOf(container) ?? container))) return null;
  const sideways = sideBySide || /flex|grid/.test(getComputedStyle(container).display);
  let follower = sideways && !canHoldBar ? frameOf(container) : container;
  for (let parent = tree.parentOf(follower); parent && parent !== document.body && !stacks(parent); ) {
    follower = parent;
    parent = tree.parentOf(follower);
  }
  return follower;
}
