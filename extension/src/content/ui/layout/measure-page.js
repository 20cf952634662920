import { make } from "../../../shared/elements.js";
import { badgePlacements } from "./badge-placement.js";
import { barPlacement } from "./bar-placement.js";
import * as colourScheme from "./colour-scheme.js";

/** @import { FoundList } from "../../find/find-types.js" */
/** @import { BadgeSlot, PageLayout } from "../ui-types.js" */

/** @type {WeakMap<Node, boolean>} By a list's container: whether its badges go last in their reviews. */
const goesLast = new WeakMap();

/**
 * @param {FoundList} list
 * @returns {[HTMLElement, BadgeSlot][]}
 */
function placementsIn({ container, reviews }) {
  const placements = badgePlacements(reviews);
  if (placements[0] && !goesLast.has(container)) goesLast.set(container, isStyledByPosition(placements[0].parent));
  const last = goesLast.get(container) ?? false;
  return placements.map((placement, index) => [
    reviews[index].element,
    { ...placement, last: last || placement.layout === "cell" },
  ]);
}

/**
 * Reads all that drawing needs of the shop's layout and colours. Nothing that it finds depends on the reviews' order,
 * so it can be done before they move, while the browser has the answers at hand.
 * @param {FoundList[]} lists
 * @returns {PageLayout}
 */
export function measurePage(lists) {
  const list = mainList(lists);
  const sample = list?.reviews.find(({ text }) => text) ?? list?.reviews[0];
  return {
    placements: new Map(lists.flatMap(placementsIn)),
    head: list &&
      sample && { container: list.container, follower: barPlacement(list), scheme: colourScheme.detect(sample) },
  };
}

/**
 * The list that the bar or the problem line goes above: the first in sight that is not just a few featured reviews.
 * @param {FoundList[]} lists
 */
function mainList(lists) {
  /**
   * A list may be in a closed tab, or be there only for search engines.
   * @param {FoundList} list
   */
  function isInSight({ container }) {
    const box = container instanceof ShadowRoot ? container.host : container;
    return box.checkVisibility() || getComputedStyle(box).display === "contents";
  }

  const inSight = lists.filter(isInSight);
  const sizes = inSight.map(({ reviews }) => reviews.filter(({ title, text }) => title || text).length);
  const longest = Math.max(...sizes);
  return inSight.find((_, index) => sizes[index] * 3 >= longest);
}

/**
 * Whether the shop styles an element's children by their position, so that a new first child would deform them.
 * @param {Element | ShadowRoot} parent
 */
function isStyledByPosition(parent) {
  const PROPERTIES = [
    "display",
    "float",
    "position",
    "width",
    "order",
    "grid-area",
    "font-size",
    "font-weight",
    "color",
  ];
  const styles = [...parent.children].map((child) => getComputedStyle(child));
  const snapshot = () => styles.map((style) => PROPERTIES.map((name) => style.getPropertyValue(name))).join();

  const before = snapshot();
  const trial = make("template", {}); // It counts as a child, and takes no room.
  parent.prepend(trial);
  const after = snapshot();
  trial.remove();
  return after !== before;
}
