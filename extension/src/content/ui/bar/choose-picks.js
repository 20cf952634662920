import * as reviewTraits from "../review-traits.js";

/** @import { Finding, RankedReview, ReviewPick } from "../ui-types.js" */

const MOST = 3;
/** Coverage decides only among the most helpful, so that a ramble cannot win by naming everything. */
const CANDIDATES = 10;
const UNFIT = ["free-product", "not-used-yet", "chatbot-wording", "other-product", "duplicate", "stuffing"];

/** @param {RankedReview} review */
const faultsOf = ({ score }) => score.flags.filter((flag) => UNFIT.includes(flag));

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
  const groups = [MOST - 1, MOST].flatMap((size) => combinations(candidates, Math.max(size - given.length, 1)));
  const coverage = groups.map((group) => coveredBy([...given, ...group]).size);
  return groups[coverage.indexOf(Math.max(...coverage))] ?? candidates;
}

/**
 * The most helpful review that makes the leading complaint, whatever its stars.
 * @param {Finding[]} findings
 * @returns {ReviewPick[]} One at most.
 */
function drawback(findings) {
  const complaints = findings
    .filter(({ polarity }) => polarity === "negative")
    .flatMap(({ mentions }) => mentions.toSorted((a, b) => b.review.score.helpfulness - a.review.score.helpfulness));
  const candidates = complaints.filter(({ review }) => !reviewTraits.has(review, "safety"));
  // A free product makes a review kinder, so its complaint will do where there is no other.
  const found =
    candidates.find(({ review }) => faultsOf(review).length === 0) ??
    candidates.find(({ review }) => faultsOf(review).every((flag) => flag === "free-product"));
  return found ? [{ ...found, why: "drawback" }] : [];
}

/**
 * The best critical review, and those that cover the most beside it and the reviews already picked.
 * @param {RankedReview[]} best
 * @param {RankedReview[]} picked
 * @returns {ReviewPick[]}
 */
function covering(best, picked) {
  const fit = best.filter((review) => faultsOf(review).length === 0);
  const critical = fit
    .filter(reviewTraits.isCritical)
    .slice(0, 1)
    .filter((review) => !picked.includes(review));
  const given = [...picked, ...critical];
  const candidates = fit
    .filter((review) => !given.includes(review))
    .slice(0, CANDIDATES)
    .filter((review, index) => index + given.length < MOST - 1 || !reviewTraits.isLow(review));
  const others = broadest(candidates, given);
  return [
    ...critical.map((review) => ({ review, why: /** @type {const} */ ("critical") })),
    ...others.map((review, index) => ({
      review,
      why: /** @type {const} */ ("coverage"),
      adds: [...coveredBy([review]).difference(coveredBy(others.slice(0, index)))],
    })),
  ];
}

/**
 * "Start with these": every safety report, whatever else is true of it, and then the few reviews that together cover
 * the most, led by the best drawback. A narrow bar cuts them from the end.
 * @param {RankedReview[]} best Most helpful first.
 * @param {Finding[]} findings
 * @returns {ReviewPick[]}
 */
export function choosePicks(best, findings) {
  const reports = best.filter((review) => reviewTraits.has(review, "safety"));
  const hazards = findings.filter(({ safety }) => safety).flatMap(({ mentions }) => mentions);
  const drawbacks = drawback(findings);
  // A page of three reviews is its own short list.
  const hasChoice = best.length > MOST && !reviewTraits.areLowAndClose(best);
  const others = hasChoice
    ? covering(
        best,
        drawbacks.map(({ review }) => review),
      )
    : [];
  return [
    ...reports.map((review) => ({
      review,
      why: /** @type {const} */ ("safety"),
      quote: hazards.find((hazard) => hazard.review === review)?.quote,
    })),
    ...drawbacks,
    ...others.filter(({ review }) => !reports.includes(review)),
  ];
}
