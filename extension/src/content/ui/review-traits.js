// Predicates on a scored review, shared by the bar and the badges.

/** @import { PlainReview, Ranked } from "./ui-types.js" */

/**
 * @template {PlainReview} Review
 * @param {Review} review
 * @returns {review is Ranked<Review>}
 */
export const isRanked = (review) => typeof review.score?.helpfulness === "number";

/**
 * One or two stars; where the shop shows no stars, a review that is negative on the whole.
 * @param {PlainReview} review
 */
export const isCritical = (review) =>
  review.rating === null ? review.score?.polarity === "negative" : review.rating < 2.5;

/**
 * In the lowest third of shop reviews.
 * @param {Ranked<PlainReview>} review
 */
export const isLow = (review) => review.score.helpfulness < 33.5;

/**
 * Whether the order says little, since no review stands out.
 * @param {Ranked<PlainReview>[]} best Most helpful first.
 */
export function areLowAndClose(best) {
  const [top, bottom] = [best[0], best.at(-1)].map((review) => review?.score.helpfulness ?? 0);
  return best.length > 1 && top < 40 && top - bottom <= 25;
}

/**
 * @param {PlainReview} review
 * @param {string} flag
 */
export const has = (review, flag) => review.score?.flags.includes(flag) ?? false;

/** The server leaves reviews with these flags out of its counts. */
const NOT_COUNTED = ["duplicate", "stuffing", "chatbot-wording", "other-product"];

/**
 * A review's mention of a feature, if it counts.
 * @param {PlainReview} review
 * @param {string} feature
 */
export function mention(review, feature) {
  if (NOT_COUNTED.some((flag) => has(review, flag))) return undefined;
  return review.score?.features.find(({ name }) => name === feature);
}

/**
 * Whether a review is graded poor on a preview, whose hidden part may hold the detail.
 * @param {PlainReview} review
 */
export const isPoorPreview = (review) => review.preview && review.score?.category === "poor";
