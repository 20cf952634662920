import { t, tPlural } from "../../../shared/i18n.js";
import * as reviewTraits from "../review-traits.js";

/** @import { BarState, PlainReview } from "../ui-types.js" */

/**
 * The bar's opening words: how many reviews were ranked, and what the shopper should know of them as a whole.
 * @param {BarState} state
 */
export function pageSummary({ reviews, ranked, criticalUrl }) {
  /**
   * Without stars, any review that is not clearly positive may be critical.
   * @param {PlainReview} review
   */
  function mayBeCritical(review) {
    if (review.rating !== null) return reviewTraits.isCritical(review);
    return review.preview || (review.text !== "" && review.score?.polarity !== "positive");
  }

  const foreign = reviews.filter((review) => reviewTraits.has(review, "unsupported-language")).length;
  const noneCritical = ranked.length > 0 && !reviews.some(mayBeCritical);
  return {
    count: ranked.length > 0 ? tPlural("ranked", ranked.length) : t("rankedNone"),
    remarks: [
      foreign > 0 && tPlural("foreign", foreign),
      reviewTraits.areLowAndClose(ranked) && t("littleToChoose"),
      noneCritical && t("noneCritical"),
    ].filter((remark) => remark !== false),
    // The address comes from the shop's page, so it may be a script.
    link: noneCritical && criticalUrl && /^https?:/i.test(criticalUrl) ? criticalUrl : null,
  };
}
