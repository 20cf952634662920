/** @import { Detection, FoundReview } from "./find/find-types.js" */

/**
 * What identifies a review. Its element does not: a list keyed by index reuses it for another review.
 * @param {Pick<FoundReview, "title" | "text">} review
 */
export function contentOf({ title, text }) {
  return `${title ?? ""}\n${text}`;
}

/**
 * What stays the same when "Read more" expands a review.
 * @param {Pick<FoundReview, "title" | "text">} review
 */
export function openingOf({ title, text }) {
  return contentOf({ title, text: text.slice(0, 48) });
}

/**
 * Whether two scans of a page found the same reviews in the same elements and order.
 * @param {Detection | null} a
 * @param {Detection | null} b
 */
export function sameDetection(a, b) {
  if (!a || !b) return a === b;
  const [these, those] = [a, b].map(({ lists }) => lists.flatMap(({ reviews }) => reviews));
  const fields = /** @type {const} */ (["element", "title", "text", "rating", "preview"]);
  return (
    a.product.title === b.product.title &&
    these.length === those.length &&
    these.every((review, i) => fields.every((field) => review[field] === those[i][field]))
  );
}
