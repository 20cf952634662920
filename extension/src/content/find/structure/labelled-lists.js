import { callsItselfReview } from "../text/topics.js";
import * as probes from "./probes.js";

/** @import { PageContext } from "./structure-types.js" */

/** The outer levels are sections of the page. */
const INNERMOST = 2;
const MOST_LISTS = 3;

/**
 * Whether the page calls a list reviews, and not questions.
 * @param {Element[]} level
 * @param {PageContext} page
 */
export function isLabelled(level, page) {
  const { topic, names } = page.labelOf(level[0]);
  if (topic === "questions" || names.questions) return false;
  if (topic === "reviews" || names.reviews || (names.reviewsInAShop && page.isProduct())) return true;
  return level.slice(0, 2).every((item) => callsItselfReview(item.textContent));
}

/**
 * Drops the questions from a level that spans a few lists. They may be built just like the unrated reviews beside them.
 * @param {Element[]} level
 * @param {PageContext} page
 */
function withoutQuestions(level, page) {
  const lists = [...Map.groupBy(level, ({ parentNode }) => parentNode).values()];
  if (lists.length === 1 || lists.length > MOST_LISTS) return level;
  return lists.filter(([first]) => page.labelOf(first).topic !== "questions").flat();
}

/** @param {Element[]} level */
function mayBeReviews(level) {
  const first = level.slice(0, probes.COUNT);
  return level.length > 1 && !first.every(probes.isBare) && first.every((item) => probes.isSmall([item]));
}

/**
 * Keeps the candidate lists that the page calls reviews.
 * @param {Element[][][]} groups What `candidateLists` gives.
 * @param {PageContext} page
 */
export const labelledLists = (groups, page) =>
  groups.map((levels) =>
    levels
      .slice(0, INNERMOST)
      .filter(mayBeReviews)
      .map((level) => withoutQuestions(level, page))
      .filter((level) => level.length > 1 && isLabelled(level, page)),
  );
