import * as stats from "../find/stats.js";

/** @import { Overall } from "../../shared/review-set.js" */
/** @import { Sample } from "./gather-types.js" */

const FEWEST_RATED = 2;

/**
 * @param {{ rating: number | null, filtered: boolean }[]} reviews
 * @param {Overall | null} overall
 * @returns {Sample | null} Null if there is nothing to say.
 */
export function describeSample(reviews, overall) {
  const filtered = reviews.filter((review) => review.filtered).length;
  const stars = reviews.flatMap((review) => (review.filtered ? [] : (review.rating ?? [])));
  const rated = stars.length >= FEWEST_RATED ? { count: stars.length, average: stats.mean(stars, Number) } : null;
  // Reviews that are all there is are no sample, however they came.
  if (overall?.count && overall.count === reviews.length) return null;
  return filtered > 0 || (overall && rated) ? { count: reviews.length, filtered, rated, overall } : null;
}
