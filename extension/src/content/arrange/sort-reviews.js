/** @import { Sort } from "../../shared/settings.js" */
/** @import { PlainReview } from "../ui/ui-types.js" */

/**
 * Unscored reviews come last, and ties keep the shop's order.
 * @template {PlainReview} Review
 * @param {Review[]} reviews In the shop's order.
 * @param {Sort | "relevance"} sort
 */
export function sortReviews(reviews, sort) {
  if (sort === "shop") return reviews;

  /** @param {PlainReview} review */
  const helpfulness = ({ score }) => score?.helpfulness ?? -1;
  /** @param {PlainReview} review */
  function information({ score }) {
    // A list of keywords covers every feature, and must not lead for it.
    const sunk = score?.flags.some((flag) => flag === "stuffing" || flag === "duplicate");
    return sunk ? -1 : (score?.information ?? -1);
  }

  /** @param {PlainReview} review */
  const relevance = ({ score }) => (score?.relevance ?? -1) + (score?.answer ? 2 : 0);

  const measure = { helpfulness, information, relevance }[sort];
  return reviews.toSorted((a, b) => measure(b) - measure(a) || helpfulness(b) - helpfulness(a));
}
