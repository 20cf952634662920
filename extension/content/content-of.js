/**
 * What identifies a review. Its element does not: a list keyed by index reuses it for another review.
 * @param {FoundReview} review
 */
function contentOf({ title, text }) {
  return `${title ?? ""}\n${text}`;
}
