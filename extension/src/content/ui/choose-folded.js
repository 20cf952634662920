import * as reviewTraits from "./review-traits.js";

/** @import { PlainReview, RankedReview } from "./ui-types.js" */

/**
 * The low-scoring reviews that the switch folds away.
 * @param {{ reviews: PlainReview[] }[]} lists
 * @param {RankedReview[]} best All that are ranked, most helpful first.
 * @param {PlainReview[]} spared
 */
export function chooseFolded(lists, best, spared) {
  const TOP = 3;
  const kept = new Set([
    ...spared,
    ...best.slice(0, TOP),
    // In another order than by helpfulness, "the top three" are also those that stand first.
    ...lists.flatMap(({ reviews }) => reviews).slice(0, TOP),
    // No heading of the shop's is left with nothing under it.
    ...lists.map(({ reviews }) => reviews[0]),
    best.find(reviewTraits.isCritical),
  ]);
  return best.filter(
    (review) =>
      reviewTraits.isLow(review) && !kept.has(review) && !review.preview && !reviewTraits.has(review, "safety"),
  );
}
