/** @import { RankReply } from "../../../shared/api.js" */
/** @import { Finding, RankedReview } from "../ui-types.js" */

/**
 * The server's findings, as far as some of the reviews that it was sent bear them out: those that the shop shows.
 * @param {RankReply["findings"]} findings
 * @param {RankedReview[]} reviews
 * @returns {Finding[]}
 */
export function countFindings(findings, reviews) {
  const byId = new Map(reviews.map((review) => [review.score.id, review]));
  const counted = findings.map((finding) => ({
    ...finding,
    mentions: finding.mentions.flatMap(({ id, quote }) => {
      const review = byId.get(id);
      return review ? { review, quote } : [];
    }),
  }));
  // The server's order weighs how often each recurs, which no longer holds once some of the mentions are left out.
  if (counted.some(({ mentions }, index) => mentions.length < findings[index].mentions.length)) {
    counted.sort((a, b) => Number(b.safety) - Number(a.safety) || b.mentions.length - a.mentions.length);
  }
  return counted.filter(({ mentions }) => mentions.length > 0);
}
