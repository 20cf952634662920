import { findReviews } from "./find-reviews.js";
import { findOverall } from "./overall/overall-rating.js";

/** @import { ReviewData } from "../../shared/review-set.js" */
/** @import { FoundReview } from "./find-types.js" */

/**
 * @param {FoundReview[]} reviews
 * @returns {ReviewData[]} Those that have words, without their elements.
 */
export const plainReviews = (reviews) =>
  reviews
    .filter(({ title, text }) => title || text)
    .map(({ title, text, rating, date = null, preview }) => ({ title, text, rating, date, preview }));

/**
 * A document's reviews and overall rating as plain data, beside the detection that they came from.
 * @param {Document} document
 * @param {URL} address
 */
export function readPage(document, address) {
  const detection = findReviews(document, address);
  return {
    detection,
    reviews: plainReviews(detection?.lists.flatMap(({ reviews }) => reviews) ?? []),
    overall: detection && findOverall(document, detection),
  };
}
