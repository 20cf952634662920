import * as pageStyles from "../page-styles.js";
import { openingOf } from "../review-identity.js";
import { choosePicks } from "./bar/choose-picks.js";
import { countFeatures } from "./bar/count-features.js";
import { chooseFolded } from "./choose-folded.js";
import { highlightTerms } from "./highlight-terms.js";
import * as reviewTraits from "./review-traits.js";

/** @import { BarState, Ranking, ShownReview, ViewChoices } from "./ui-types.js" */

/**
 * A review's elements, and the rule that divides it from the next.
 * @param {ShownReview} review
 */
function partsOf({ element, companions = [] }) {
  const next = (companions.at(-1) ?? element).nextElementSibling;
  return [element, ...companions, ...(next?.matches("hr, [role=separator]") ? [next] : [])];
}

/**
 * Applies the shopper's filters: hides the folded reviews, or those that do not discuss the feature. What the shop
 * hides is left out of every count, and nothing is hidden in a fixed list, whose script has measured its cards.
 * @param {Ranking} ranking
 * @param {ViewChoices} choices
 * @returns {BarState}
 */
export function applyFilters(ranking, { fold, feature, previewed }) {
  const lists = ranking.lists.map((list) => ({ ...list, reviews: list.reviews.filter(({ shown }) => shown) }));
  const reviews = lists.flatMap((list) => list.reviews);
  const ranked = reviews.filter(reviewTraits.isRanked).sort((a, b) => b.score.helpfulness - a.score.helpfulness);
  const picks = choosePicks(ranked);
  const features = countFeatures(ranking.reply.features, reviews);
  const chosen = features.some(({ name }) => name === feature) ? feature : null;

  const movable = lists.filter(({ fixed }) => !fixed);
  const fixed = lists.filter((list) => list.fixed).flatMap((list) => list.reviews);
  const inUse = ranked.filter((review) => previewed.has(openingOf(review)) || review.element.matches(":focus-within"));
  const foldable = chooseFolded(movable, ranked, [...inUse, ...fixed, ...picks.map(({ review }) => review)]);
  const folded = fold ? foldable : [];
  const hidden =
    chosen === null
      ? folded
      : movable.flatMap((list) => list.reviews).filter((review) => !reviewTraits.mention(review, chosen));
  pageStyles.set("hidden", hidden.flatMap(partsOf));
  highlightTerms(reviews, chosen);

  return {
    reviews,
    ranked,
    picks,
    features,
    sort: ranking.sort,
    criticalUrl: ranking.criticalUrl,
    fold,
    foldable: foldable.length,
    fixed: fixed.length,
    chosen,
    showing: features.find(({ name }) => name === chosen)?.reviews ?? reviews.length - hidden.length,
  };
}
