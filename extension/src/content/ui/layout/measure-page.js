import { make } from "../../../shared/elements.js";
import { badgeSpots } from "./badge-placement.js";
import { barSpot } from "./bar-placement.js";
import * as colourScheme from "./colour-scheme.js";

/** @import { FoundList } from "../../find/find-types.js" */
/** @import { PlacedSpot, Survey } from "../ui-types.js" */

/** @type {WeakMap<Node, boolean>} By a list's container: whether its badges go last in their reviews. */
const goesLast = new WeakMap();

/**
 * @param {FoundList} list
 * @returns {[HTMLElement, PlacedSpot][]}
 */
function spotsIn({ container, reviews }) {
  const spots = badgeSpots(reviews);
  if (spots[0] && !goesLast.has(container)) goesLast.set(container, countsChildren(spots[0].parent));
  const last = goesLast.get(container) ?? false;
  return spots.map((spot, index) => [reviews[index].element, { ...spot, last: last || spot.layout === "cell" }]);
}

/**
 * Reads all that drawing needs of the shop's layout and colours. Nothing that it finds depends on the reviews' order,
 * so it can be done before they move, while the browser has the answers at hand.
 * @param {FoundList[]} lists
 * @returns {Survey}
 */
export function surveyPage(lists) {
  const list = mainList(lists);
  const sample = list?.reviews.find(({ text }) => text) ?? list?.reviews[0];
  return {
    spots: new Map(lists.flatMap(spotsIn)),
    head: list && sample && { container: list.container, follower: barSpot(list), scheme: colourScheme.of(sample) },
  };
}

/**
 * The list that the bar or the quiet line stands above: the first in sight that is not just a few featured reviews.
 * @param {FoundList[]} lists
 */
function mainList(lists) {
  /** @param {FoundList} list It may be in a closed tab, or be there only for search engines. */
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
function countsChildren(parent) {
  const TELLING = ["display", "float", "position", "width", "order", "grid-area", "font-size", "font-weight", "color"];
  const styles = [...parent.children].map((child) => getComputedStyle(child));
  const look = () => styles.map((style) => TELLING.map((name) => style.getPropertyValue(name))).join();

  const before = look();
  const trial = make("template", {}); // It counts as a child, and takes no room.
  parent.prepend(trial);
  const after = look();
  trial.remove();
  return after !== before;
}
