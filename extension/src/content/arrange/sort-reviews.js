/** @import { Sort } from "../../shared/settings.js" */
/** @import { PlainReview } from "../ui/ui-types.js" */

/**
 * Unscored reviews come last, and ties keep the shop's order.
 * @template {PlainReview} Review
 * @param {Review[]} reviews In the shop's order.
 * @param {Sort} sort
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

  return reviews.toSorted(
    (a, b) => (sort === "information" ? information(b) - information(a) : 0) || helpfulness(b) - helpfulness(a),
  );
}
