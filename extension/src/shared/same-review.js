// Recognises a review on another page, where it may be cut short, or lack its title or stars.

/** @import { KeptReview, ReviewData } from "./review-set.js" */
/** @typedef {Pick<ReviewData, "title" | "text" | "rating"> & { date?: string | null }} Comparable */

/** Two people may well write the same thing, if it is shorter than this. */
const DISTINCTIVE = 24;

/** @param {string | null} text */
const lettersOf = (text) => (text ?? "").replace(/[\s.…]+/g, "");

/** @param {string} text Only its start is read, as every draw looks each review up several times. */
function openingOf(text) {
  const start = lettersOf(text.slice(0, 2 * DISTINCTIVE));
  return (start.length < DISTINCTIVE ? lettersOf(text) : start).slice(0, DISTINCTIVE);
}

/** @param {string | null} a @param {string | null} b */
function oneStartsOther(a, b) {
  if (a === b) return true;
  const [these, those] = [lettersOf(a), lettersOf(b)];
  return these.startsWith(those) || those.startsWith(these);
}

/**
 * @template {Comparable} Review
 * @param {Review[]} [reviews]
 */
export function createReviewIndex(reviews = []) {
  /** @type {Map<string, Review[]>} By the opening of the text. */
  const entries = new Map();

  /** @param {Review} review */
  function add(review) {
    const opening = openingOf(review.text);
    entries.set(opening, [...(entries.get(opening) ?? []), review]);
  }

  /** @param {Comparable} wanted */
  function find(wanted) {
    const opening = openingOf(wanted.text);
    const isShort = opening.length < DISTINCTIVE;
    return entries.get(opening)?.find((review) => {
      if (isShort && (review.title !== wanted.title || (review.date ?? null) !== (wanted.date ?? null))) return false;
      const ratingsAgree = review.rating === null || wanted.rating === null || review.rating === wanted.rating;
      return ratingsAgree && oneStartsOther(review.text, wanted.text) && oneStartsOther(review.title, wanted.title);
    });
  }

  reviews.forEach(add);
  return { add, find };
}

/**
 * The known reviews and then the new ones. Of two sightings of one review, the fuller is kept.
 * @param {KeptReview[]} known
 * @param {KeptReview[]} found
 */
export function mergeReviews(known, found) {
  const merged = known.map((review) => ({ ...review }));
  const index = createReviewIndex(merged);
  for (const review of found) {
    const earlier = index.find(review);
    if (!earlier) {
      merged.push({ ...review });
      index.add(merged[merged.length - 1]);
      continue;
    }
    const { text, preview } = review.text.length > earlier.text.length ? review : earlier;
    Object.assign(earlier, {
      text,
      preview,
      title: earlier.title ?? review.title,
      rating: earlier.rating ?? review.rating,
      date: earlier.date ?? review.date,
      filtered: earlier.filtered && review.filtered,
      gathered: earlier.gathered || review.gathered,
    });
  }
  return merged;
}
