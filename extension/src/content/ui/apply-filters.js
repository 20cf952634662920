import * as pageStyles from "../page-styles.js";
import { openingOf } from "../review-identity.js";
import { chooseFolded } from "./choose-folded.js";
import { highlight } from "./highlight.js";
import { selectTopic } from "./select-topic.js";
import { summarise } from "./summarise.js";

/** @import { BarState, PlainReview, Ranking, ShownReview, ViewChoices } from "./ui-types.js" */

/**
 * A review's elements, and the rule that divides it from the next.
 * @param {ShownReview} review
 */
function partsOf({ element, companions = [] }) {
  const next = (companions.at(-1) ?? element).nextElementSibling;
  return [element, ...companions, ...(next?.matches("hr, [role=separator]") ? [next] : [])];
}

/**
 * Applies the shopper's filters: hides the folded reviews, or those that do not speak of the topic. What the shop
 * hides is left out of every count, and nothing is hidden in a fixed list, whose script has measured its cards.
 * @param {Ranking} ranking
 * @param {ViewChoices} choices
 * @returns {BarState}
 */
export function applyFilters({ lists, reply, ...rest }, { fold, topic, previewed }) {
  const shown = lists.map((list) => ({ ...list, reviews: list.reviews.filter((review) => review.shown) }));
  const reviews = shown.flatMap((list) => list.reviews);
  const summary = summarise([...reviews, ...rest.elsewhere], reply);
  const chosen = selectTopic(rest.answered === null ? topic : { kind: "question" }, summary);
  // Once some of a topic's reviews are on other pages, this page can no longer show them all.
  const isScattered = rest.answered === null && rest.elsewhere.some((review) => chosen?.marks.has(review));
  const selection = isScattered ? null : chosen;

  const movableLists = shown.filter(({ fixed }) => !fixed);
  const movable = movableLists.flatMap((list) => list.reviews);
  const inUse = movable.filter((review) => previewed.has(openingOf(review)) || review.element.matches(":focus-within"));
  const isAsking = selection?.topic.kind === "question";
  const spared = [...inUse, ...summary.picks.map(({ review }) => review), ...(isAsking ? selection.marks.keys() : [])];
  const rankedHere = summary.ranked.filter((review) => !rest.elsewhere.includes(review));
  /** @type {Set<PlainReview>} */
  const low = new Set(chooseFolded(movableLists, rankedHere, spared));
  const foldable = movable.filter((review) => low.has(review));
  const folded = fold ? foldable : [];
  const hidden = selection && !isAsking ? movable.filter((review) => !selection.marks.has(review)) : folded;
  pageStyles.set("hidden", hidden.flatMap(partsOf));
  highlight(reviews, selection);

  return { ...rest, ...summary, selection, movable, fold, foldable: foldable.length };
}
