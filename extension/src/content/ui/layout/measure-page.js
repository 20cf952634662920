import { badgePlacements } from "./badge-placement.js";
import { barPlacement } from "./bar-placement.js";
import * as colourScheme from "./colour-scheme.js";
import { cornerPlacements } from "./corner-placement.js";
import { disturbs } from "./trial.js";

/** @import { SurveyedList } from "../../run-types.js" */
/** @import { BadgeSlot, PageLayout } from "../ui-types.js" */

/** @type {WeakMap<Node, BadgeSlot["at"]>} By a list's container: where among a card's children its badges go. */
const positions = new WeakMap();

/**
 * @param {SurveyedList} list
 * @returns {[HTMLElement, BadgeSlot][]}
 */
function placementsIn({ container, reviews, fixed }) {
  if (fixed) {
    const cards = reviews.flatMap(({ element, clones = [] }) => [element, ...clones]);
    return cornerPlacements(container, cards).map((placement, index) => [cards[index], placement]);
  }
  const placements = badgePlacements(reviews);
  const { parent } = placements[0];
  if (!positions.has(container)) {
    positions.set(container, disturbs(parent, parent.firstElementChild, { spacing: false }) ? "last" : "first");
  }
  const at = positions.get(container) ?? "first";
  return placements.map((placement, index) => [
    reviews[index].element,
    { ...placement, at: placement.layout === "cell" ? "last" : at },
  ]);
}

/**
 * Reads all that drawing needs of the shop's layout and colours.
 * @param {SurveyedList[]} lists
 * @returns {PageLayout}
 */
export function measurePage(lists) {
  const list = mainList(lists);
  const sample = list?.reviews.find(({ text }) => text) ?? list?.reviews[0];
  return {
    placements: new Map(lists.flatMap(placementsIn)),
    head: list && sample && { follower: barPlacement(list), scheme: colourScheme.detect(sample) },
  };
}

/**
 * The list that the bar or the problem line goes above: the first in sight that is not just a few featured reviews.
 * A list may be in a closed tab, or be there only for search engines.
 * @param {SurveyedList[]} lists
 */
function mainList(lists) {
  const inSight = lists.filter(({ reviews }) => reviews.some(({ shown }) => shown));
  const sizes = inSight.map(
    ({ reviews }) => reviews.filter(({ title, text, shown }) => shown && (title || text)).length,
  );
  const longest = Math.max(...sizes);
  return inSight.find((_, index) => sizes[index] * 3 >= longest);
}
