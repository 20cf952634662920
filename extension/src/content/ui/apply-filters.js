import { choosePicks } from "./bar/choose-picks.js";
import { chooseFolded } from "./choose-folded.js";
import { highlightTerms } from "./highlight-terms.js";
import * as pageStyles from "./page-styles.js";
import * as reviewTraits from "./review-traits.js";

/** @import { BarState, Ranking, ViewChoices } from "./ui-types.js" */

/**
 * Applies the shopper's filters: hides the folded reviews, or those that do not discuss the feature.
 * @param {Ranking} ranking
 * @param {ViewChoices} choices
 * @returns {BarState}
 */
export function applyFilters({ lists, reply, sort, criticalUrl }, { fold, feature, previewed }) {
  const reviews = lists.flatMap((list) => list.reviews);
  const ranked = reviews.filter(reviewTraits.isRanked).sort((a, b) => b.score.helpfulness - a.score.helpfulness);
  const picks = choosePicks(ranked);
  const inUse = ranked.filter(({ element }) => previewed.has(element) || element.matches(":focus-within"));
  const foldable = chooseFolded(lists, ranked, [...inUse, ...picks.map(({ review }) => review)]);

  const folded = fold ? foldable : [];
  const hidden = feature === null ? folded : reviews.filter((review) => !reviewTraits.mention(review, feature));
  pageStyles.set(
    "hidden",
    hidden.flatMap(({ element, companions = [] }) => [element, ...companions]),
  );
  highlightTerms(reviews, feature);

  return {
    reviews,
    ranked,
    picks,
    features: reply.features,
    sort,
    criticalUrl,
    fold,
    foldable: foldable.length,
    chosen: feature,
    showing: reviews.length - hidden.length,
  };
}
