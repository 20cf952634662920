import * as tree from "../tree.js";

/** @import { FoundList, FoundReview } from "./find-types.js" */

const OPENING = 60;

/** @param {FoundReview} review Copies may be cut at different lengths. */
const openingOf = ({ title, text }) =>
  (text || (title ?? ""))
    .slice(0, 2 * OPENING)
    .replace(/\s/g, "")
    .slice(0, OPENING);

/** @param {FoundList} list A clone agrees in every word, name and date too, and is hidden from screen readers. */
function withoutClones({ container, reviews }) {
  const isMuted = (/** @type {FoundReview} */ { element }) => element.matches("[aria-hidden=true], [inert], [hidden]");
  if (!reviews.some(isMuted)) return { container, reviews };
  const clones = new Set();
  for (const copies of Map.groupBy(reviews, ({ element }) => tree.textOf(element)).values()) {
    const original =
      copies.find(({ element }) => "reviewrankScore" in element.dataset) ??
      copies.find((copy) => !isMuted(copy)) ??
      copies[0];
    if (copies.some(isMuted)) for (const copy of copies) if (copy !== original) clones.add(copy);
  }
  return { container, reviews: reviews.filter((review) => !clones.has(review)) };
}

/**
 * Drops the second copies of reviews: a list for phones, a dialog, featured cards, the clones in a looping carousel.
 * @param {FoundList[]} lists @returns {FoundList[]}
 */
export function withoutTwins(lists) {
  const kept = lists.map(withoutClones);
  /** @type {Set<string>} */
  const seen = new Set();
  for (const list of kept.toSorted((a, b) => b.reviews.length - a.reviews.length)) {
    const isTwin = (/** @type {FoundReview} */ review) => seen.has(openingOf(review));
    // Two people may both write "Great", so it takes half of a list, or its long reviews, to make it a copy.
    const twins = list.reviews.filter(isTwin);
    const isCopy =
      (twins.length === list.reviews.length && twins.length > 2) ||
      (2 * twins.length >= list.reviews.length && twins.some(({ text }) => text.length >= OPENING / 2));
    // A list that has reviews of its own keeps its excerpts of others, which will not be taken for copies.
    const isExcerpt = (/** @type {FoundReview} */ { preview }) => preview && twins.length < list.reviews.length;
    if (isCopy) list.reviews = list.reviews.filter((review) => !isTwin(review) || isExcerpt(review));
    for (const review of list.reviews) seen.add(openingOf(review));
  }
  return kept.filter(({ reviews }) => reviews.length > 0);
}
