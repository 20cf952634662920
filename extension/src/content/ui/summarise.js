import { choosePicks } from "./bar/choose-picks.js";
import { countFeatures } from "./bar/count-features.js";
import { countFindings } from "./bar/count-findings.js";
import * as reviewTraits from "./review-traits.js";

/** @import { RankReply } from "../../shared/api.js" */
/** @import { PlainReview, Summary } from "./ui-types.js" */

/**
 * What the bar and the panel say of some of the reviews that the server was sent. It reads only plain data, so they
 * need not be in the page.
 * @param {PlainReview[]} reviews
 * @param {RankReply} reply
 * @returns {Summary}
 */
export function summarise(reviews, reply) {
  const ranked = reviews.filter(reviewTraits.isRanked).sort((a, b) => b.score.helpfulness - a.score.helpfulness);
  const findings = countFindings(reply.findings, ranked);
  const features = countFeatures(reply.features, reviews);
  return { reviews, ranked, findings, features, picks: choosePicks(ranked, findings) };
}
