/**
 * The bar's opening words: how many reviews were ranked, and what the shopper should know of them as a whole.
 * @param {BarState} state
 */
function pageSummary({ reviews, ranked, criticalUrl }) {
  const ALL_LOW_BELOW = 40;
  const CLOSE_WITHIN = 20;

  const foreign = reviews.filter((review) => reviewTraits.has(review, "unsupported-language")).length;
  const spread = (ranked[0]?.score.helpfulness ?? 0) - (ranked.at(-1)?.score.helpfulness ?? 0);
  const littleToChoose =
    ranked.length > 1 && spread <= CLOSE_WITHIN && ranked.every(({ score }) => score.helpfulness < ALL_LOW_BELOW);
  // A review with neither stars nor a known language might be critical.
  const noneCritical =
    ranked.length > 0 &&
    !reviews.some((review) => reviewTraits.isCritical(review) || (review.rating === null && !reviewTraits.isRanked(review) && review.text));

  return {
    count: ranked.length > 0 ? say.counted("ranked", ranked.length) : say("rankedNone"),
    remarks: [
      foreign > 0 && say.counted("foreign", foreign),
      littleToChoose && say("littleToChoose"),
      noneCritical && say("noneCritical"),
    ].filter((remark) => remark !== false),
    // The address comes from the shop's page, so it may be a script.
    link: noneCritical && criticalUrl && /^https?:/i.test(criticalUrl) ? criticalUrl : null,
  };
}
