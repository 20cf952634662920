/** "Start with these": the few reviews that together cover the most, with the best critical one and any safety report. */
const choosePicks = (() => {
  const MOST = 3;
  /** Coverage decides only among the most helpful, so that a ramble cannot win by naming everything. */
  const CANDIDATES = 12;
  const UNFIT = ["free-product", "not-used-yet", "chatbot-wording", "duplicate", "stuffing"];

  /**
   * @param {RankedReview} review
   * @param {RankedReview[]} others
   */
  function addedBy(review, others) {
    return review.score.features.filter(({ name }) => !others.some((other) => reviewTraits.mention(other, name))).length;
  }

  /** @param {RankedReview[]} best */
  function covering(best) {
    const fit = best.filter((review) => !review.score.flags.some((flag) => UNFIT.includes(flag)));
    const critical = fit.find(reviewTraits.isCritical);
    const chosen = critical ? [critical] : [];
    const candidates = fit.filter((review) => review !== critical).slice(0, CANDIDATES);
    while (chosen.length < MOST && candidates.length > 0) {
      const added = candidates.map((review) => addedBy(review, chosen));
      const most = Math.max(...added);
      if (most === 0 && chosen.length === MOST - 1) break;
      chosen.push(...candidates.splice(added.indexOf(most), 1));
    }
    return { critical, others: chosen.filter((review) => review !== critical) };
  }

  /**
   * @param {RankedReview[]} best Most helpful first.
   * @returns {ReviewPick[]}
   */
  return (best) => {
    // A page of three reviews is its own short list.
    const { critical, others } = covering(best.length > MOST ? best : []);
    /** @type {Map<RankedReview, ReviewPick["why"]>} */
    const picks = new Map(others.map((review, index) => [review, index === 0 ? "broadest" : "adds"]));
    if (critical) picks.set(critical, "critical");
    for (const review of best) {
      if (reviewTraits.has(review, "safety") && !reviewTraits.has(review, "duplicate")) picks.set(review, "safety");
    }
    return [...picks].map(([review, why]) => ({ review, why }));
  };
})();
