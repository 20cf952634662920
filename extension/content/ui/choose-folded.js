/** The low-scoring reviews that the switch folds away. */
const chooseFolded = (() => {
  const LOW_SCORE = 34;
  const TOP = 3;

  /**
   * @param {RankedReview[]} standing In the order of the page.
   * @param {RankedReview[]} best The same, most helpful first.
   * @param {Set<ShownReview>} spared
   */
  function choose(standing, best, spared) {
    const kept = new Set([...spared, ...standing.slice(0, TOP), ...best.slice(0, TOP), best.find(reviewTraits.isCritical)]);
    return standing.filter(
      (review) =>
        review.score.helpfulness < LOW_SCORE && !kept.has(review) && !review.preview && !reviewTraits.has(review, "safety"),
    );
  }

  return Object.assign(choose, { LOW_SCORE });
})();
