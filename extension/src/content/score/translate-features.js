import { featureLabel } from "../../shared/dictionary-names.js";

/** @import { RankReply } from "../../shared/api.js" */

/**
 * The reply, with its features named in the interface's language.
 * @param {RankReply} reply
 * @returns {RankReply}
 */
export function translateFeatures(reply) {
  /**
   * @template {{ name: string }} Feature
   * @param {Feature} feature
   */
  const translate = (feature) => ({ ...feature, name: featureLabel(feature.name, reply.dictionary) });
  return {
    ...reply,
    features: reply.features.map(translate),
    reviews: reply.reviews.map((review) => ({ ...review, features: review.features.map(translate) })),
  };
}
