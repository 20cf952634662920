import * as tree from "../tree.js";

/** @import { FoundList, FoundReview } from "./find-types.js" */

const OPENING = 60;

/**
 * The start of a review's text. Copies are compared by it, as they may be cut at different lengths.
 * @param {FoundReview} review
 */
const openingOf = ({ title, text }) =>
  (text || (title ?? ""))
    .slice(0, 2 * OPENING)
    .replace(/\s/g, "")
    .slice(0, OPENING);

/**
 * Drops a carousel's clones, which match in all their text and are hidden from screen readers.
 * @param {FoundList} list
 */
function withoutClones({ container, reviews }) {
  const isHidden = (/** @type {FoundReview} */ { element }) => element.matches("[aria-hidden=true], [inert], [hidden]");
  if (!reviews.some(isHidden)) return { container, reviews };
  const clones = new Set();
  for (const copies of Map.groupBy(reviews, ({ element }) => tree.textOf(element)).values()) {
    const original =
      copies.find(({ element }) => "reviewrankScore" in element.dataset) ??
      copies.find((copy) => !isHidden(copy)) ??
      copies[0];
    if (copies.some(isHidden)) for (const copy of copies) if (copy !== original) clones.add(copy);
  }
  return { container, reviews: reviews.filter((review) => !clones.has(review)) };
}

/**
 * Drops the second copies of reviews: a list for phones, a dialog, featured cards, the clones in a looping carousel.
 * @param {FoundList[]} lists @returns {FoundList[]}
 */
export function withoutDuplicates(lists) {
  const kept = lists.map(withoutClones);
  /** @type {Set<string>} */
  const seen = new Set();
  for (const list of kept.toSorted((a, b) => b.reviews.length - a.reviews.length)) {
    const isDuplicate = (/** @type {FoundReview} */ review) => seen.has(openingOf(review));
    // Two people may both write "Great", so it takes half of a list, or its long reviews, to make it a copy.
    const duplicates = list.reviews.filter(isDuplicate);
    const isCopy =
      (duplicates.length === list.reviews.length && duplicates.length > 2) ||
      (2 * duplicates.length >= list.reviews.length && duplicates.some(({ text }) => text.length >= OPENING / 2));
    // A list that has reviews of its own keeps its excerpts of others, which will not be taken for copies.
    const isExcerpt = (/** @type {FoundReview} */ { preview }) => preview && duplicates.length < list.reviews.length;
    if (isCopy) list.reviews = list.reviews.filter((review) => !isDuplicate(review) || isExcerpt(review));
    for (const review of list.reviews) seen.add(openingOf(review));
  }
  return kept.filter(({ reviews }) => reviews.length > 0);
}
