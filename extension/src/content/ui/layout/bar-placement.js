import { isCarousel } from "../../arrange/carousels.js";
import * as tree from "../../tree.js";
import { disturbs } from "./trial.js";

/** @import { SurveyedList } from "../../run-types.js" */

const CAROUSEL_DEPTH = 3;
/** The bar goes above a list's own heading and controls unless they are taller than this. */
const TALLEST_LEAD = 200;
const MOST_STEPS_BACK = 3;
/** @type {WeakMap<Element, boolean>} Whether an element before this one would change the shop's styles. */
const isPositional = new WeakMap();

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

/** @param {Element} element */
function previousOf(element) {
  const previous = element.previousElementSibling;
  return previous && tree.isOurs(previous) ? previous.previousElementSibling : previous;
}

/**
 * An accordion's button opens whatever comes next, and a style may select a list by what comes before it.
 * @param {Element} follower
 */
function isSafeBefore(follower) {
  const previous = previousOf(follower);
  if (previous && (previous.matches("button, [aria-expanded]") || getComputedStyle(previous).cursor === "pointer")) {
    return false;
  }
  const parent = /** @type {Element | ShadowRoot} */ (follower.parentNode);
  if (!isPositional.has(follower)) isPositional.set(follower, disturbs(parent, follower, { spacing: false }));
  return !isPositional.get(follower);
}

/**
 * Where the bar goes: above a list of reviews, and outside any table, carousel or row of cards that holds them.
 * @param {SurveyedList} list
 * @returns {Element} What the bar stands before.
 */
export function barPlacement(list) {
  const cards = new Set(list.reviews.map(({ element }) => /** @type {Element} */ (element)));
  const children = [...list.container.children].filter((child) => !tree.isOurs(child));
  const first = children.find((child) => cards.has(child) || list.rows.includes(child)) ?? list.reviews[0].element;
  const container = tree.parentOf(first);
  if (!container || container === document.body || container.localName === "details") return first;
  const { float, display } = getComputedStyle(first);
  const sideBySide = float !== "none" || display.startsWith("inline-");
  const canHoldBar = stacks(container) && !sideBySide && !list.fixed;
  // The shop's scripts count the children of their list, so it is entered only if it holds much else.
  const lead = children.slice(0, children.indexOf(first)).reduce((sum, child) => sum + child.clientHeight, 0);
  if (canHoldBar && lead > TALLEST_LEAD && isSafeBefore(first)) return first;
  const sideways = sideBySide || isCarousel(list) || /flex|grid/.test(getComputedStyle(container).display);
  let follower = sideways && !canHoldBar ? frameOf(container) : container;
  // Slick and Owl take any new child of their root for a slide when they start again.
  follower = follower.closest(".slick-slider, .owl-carousel") ?? follower;
  for (let parent = tree.parentOf(follower); parent && parent !== document.body && !stacks(parent); ) {
    follower = parent;
    parent = tree.parentOf(follower);
  }
  let earlier = follower;
  for (let step = 0; step <= MOST_STEPS_BACK && earlier !== document.body; step++) {
    if (isSafeBefore(earlier)) return earlier;
    earlier = previousOf(earlier) ?? tree.parentOf(earlier) ?? document.body;
  }
  return follower;
}
