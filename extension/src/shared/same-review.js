// Recognises a review on another page, where it may be cut short, or lack its title or stars.

/** @import { KeptReview, ReviewData } from "./review-set.js" */
/** @typedef {Pick<ReviewData, "title" | "text" | "rating"> & { date?: string | null }} Comparable */

/** Two people may well write the same thing, if it is shorter than this. */
const DISTINCTIVE = 24;

/** @param {string | null} text */
const lettersOf = (text) => (text ?? "").replace(/[\s.…]/g, "");

/** @param {string} a @param {string} b */
const oneStartsOther = (a, b) => a.startsWith(b) || b.startsWith(a);

/**
 * @template {Comparable} Review
 * @param {Review[]} [reviews]
 */
export function createReviewIndex(reviews = []) {
  /** @type {Map<string, { review: Review, letters: string }[]>} By the opening of the text. */
  const entries = new Map();

  /** @param {Review} review */
  function add(review) {
    const letters = lettersOf(review.text);
    const opening = letters.slice(0, DISTINCTIVE);
    entries.set(opening, [...(entries.get(opening) ?? []), { review, letters }]);
  }

  /** @param {Comparable} wanted */
  function find(wanted) {
    const letters = lettersOf(wanted.text);
    const isShort = letters.length < DISTINCTIVE;
    return entries.get(letters.slice(0, DISTINCTIVE))?.find(({ review, letters: others }) => {
      if (isShort && (review.title !== wanted.title || (review.date ?? null) !== (wanted.date ?? null))) return false;
      const ratingsAgree = review.rating === null || wanted.rating === null || review.rating === wanted.rating;
      return (
        ratingsAgree &&
        oneStartsOther(letters, others) &&
        oneStartsOther(lettersOf(review.title), lettersOf(wanted.title))
      );
    })?.review;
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
