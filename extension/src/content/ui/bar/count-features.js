import * as reviewTraits from "../review-traits.js";

/** @import { RankReply } from "../../../shared/api.js" */
/** @import { PlainReview } from "../ui-types.js" */

/**
 * The server's features, counted over some of the reviews that it was sent: those that the shop shows.
 * @param {RankReply["features"]} features
 * @param {PlainReview[]} reviews
 * @returns {RankReply["features"]}
 */
export function countFeatures(features, reviews) {
  return features.flatMap(({ name }) => {
    const polarities = reviews.flatMap((review) => reviewTraits.mention(review, name)?.polarity ?? []);
    /** @param {string} wanted */
    const count = (wanted) => polarities.filter((polarity) => polarity === wanted).length;
    if (polarities.length === 0) return [];
    return { name, reviews: polarities.length, positive: count("positive"), negative: count("negative") };
  });
}
