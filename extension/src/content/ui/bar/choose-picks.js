import * as reviewTraits from "../review-traits.js";

/** @import { RankedReview, ReviewPick } from "../ui-types.js" */

const MOST = 3;
/** Coverage decides only among the most helpful, so that a ramble cannot win by naming everything. */
const CANDIDATES = 10;
const UNFIT = ["free-product", "not-used-yet", "chatbot-wording", "duplicate", "stuffing"];

/** @param {RankedReview[]} reviews */
function coveredBy(reviews) {
  /** @type {Set<string>} */
  const names = new Set();
  for (const { score } of reviews) for (const { name } of score.features) names.add(name);
  return names;
}

/**
 * Every combination of `size` reviews, those with the earlier reviews first.
 * @param {RankedReview[]} reviews
 * @param {number} size
 * @returns {RankedReview[][]}
 */
function combinations(reviews, size) {
  if (size === 0) return [[]];
  return reviews.flatMap((first, index) =>
    combinations(reviews.slice(index + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

/**
 * The candidates that cover the most together with those given. A third review has to add something.
 * @param {RankedReview[]} candidates
 * @param {RankedReview[]} given
 */
function broadest(candidates, given) {
  const groups = [MOST - 1, MOST].flatMap((size) => combinations(candidates, size - given.length));
  const coverage = groups.map((group) => coveredBy([...given, ...group]).size);
  return groups[coverage.indexOf(Math.max(...coverage))] ?? candidates;
}

/**
 * @param {RankedReview[]} best
 * @returns {ReviewPick[]}
 */
function covering(best) {
  const fit = best.filter((review) => !review.score.flags.some((flag) => UNFIT.includes(flag)));
  const critical = fit.filter(reviewTraits.isCritical).slice(0, 1);
  const candidates = fit
    .filter((review) => review !== critical[0])
    .slice(0, CANDIDATES)
    .filter((review, index) => index + critical.length < MOST - 1 || !reviewTraits.isLow(review));
  const others = broadest(candidates, critical);
  return [
    ...others.map((review, index) => ({
      review,
      why: /** @type {const} */ ("coverage"),
      adds: [...coveredBy([review]).difference(coveredBy(others.slice(0, index)))],
    })),
    ...critical.map((review) => ({ review, why: /** @type {const} */ ("critical"), adds: [] })),
  ];
}

/**
 * "Start with these": the few reviews that together cover the most, the best critical one among them.
 * Every safety report is listed besides, whatever else is true of it.
 * @param {RankedReview[]} best Most helpful first.
 * @returns {ReviewPick[]}
 */
export function choosePicks(best) {
  const reports = best.filter((review) => reviewTraits.has(review, "safety"));
  // A page of three reviews is its own short list.
  const picks = best.length > MOST && !reviewTraits.areLowAndClose(best) ? covering(best) : [];
  return [
    ...picks.filter(({ review }) => !reports.includes(review)),
    ...reports.map((review) => ({ review, why: /** @type {const} */ ("safety"), adds: [] })),
  ];
}
