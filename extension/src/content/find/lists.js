import * as tree from "../tree.js";
import * as stats from "./stats.js";
import { isDate } from "./text/dates.js";
import { shortTexts } from "./text/short-texts.js";
import * as wording from "./text/wording.js";

/** @import { FoundList, FoundReview } from "./find-types.js" */

const SHORTEST_REPLY = 30;

/**
 * For each review, the outermost wrapper that holds no other review.
 * @param {FoundReview[]} reviews
 */
function wrappersOf(reviews) {
  /** @type {Map<Element, number>} How many reviews an element holds, counted up to two. */
  const held = new Map();
  for (const { element } of reviews) {
    for (let up = tree.parentOf(element); up && held.get(up) !== 2; up = tree.parentOf(up)) {
      held.set(up, held.has(up) ? 2 : 1);
    }
  }
  const chains = reviews.map(({ element }) => {
    /** @type {Element[]} */
    const chain = [element];
    for (let up = tree.parentOf(element); up && held.get(up) === 1; up = tree.parentOf(up)) chain.push(up);
    return chain;
  });
  const holdsLists = new Set([...held].filter(([, count]) => count === 2).map(([list]) => tree.parentOf(list)));
  const usual = reviews.length === 1 ? 1 : chains.reduce((least, chain) => Math.min(least, chain.length), Infinity);
  // A review alone in its row or section would climb to stand beside whole lists: it stops where the others do.
  return chains.map((chain) => {
    const top = chain[chain.length - 1];
    const isAlone = reviews.length === 1 || holdsLists.has(tree.parentOf(top));
    return /** @type {HTMLElement} */ (isAlone ? chain[usual - 1] : top);
  });
}

/**
 * Whether an element may be a seller's reply: it is prose, and neither a heading nor a pager.
 * @param {Element} element
 */
function mayBeReply(element) {
  const NEVER = "h1, h2, h3, nav, form, select, script, style, [role=heading], [role=navigation]";
  if (element.matches(`${NEVER}, h4, h5, h6`) || element.querySelector(NEVER)) return false;
  const text = tree.textOf(element);
  const linked = stats.sum(tree.selectAll([element], "a, button"), (link) => tree.textOf(link).length);
  return text.length - linked >= SHORTEST_REPLY && wording.hasSentence(text);
}

/**
 * Attaches to each of some sibling reviews the reply that follows it.
 * @param {FoundReview[]} reviews
 */
function withReplies(reviews) {
  const elements = new Set(reviews.map(({ element }) => /** @type {Element} */ (element)));
  /** @type {Set<string>} */
  const names = new Set();
  return reviews.map((review, i) => {
    const next = review.element.nextElementSibling;
    if (review.companions || !next || elements.has(next) || !mayBeReply(next)) return review;
    const isDated = () => shortTexts(next).some(({ data }) => isDate(data.trim()));
    // What follows the last review may be the list's footer.
    if (i === reviews.length - 1 && !names.has(tree.nameOf(next)) && !isDated()) return review;
    names.add(tree.nameOf(next));
    return { ...review, companions: [next] };
  });
}

/**
 * Turns the reviews that a layer found into lists of siblings that can be reordered.
 * @param {FoundReview[]} reviews Of one layout, in the page's order. @returns {FoundList[]}
 */
export function toLists(reviews) {
  const wrappers = wrappersOf(reviews);
  const wrapped = reviews.map((review, i) => (review.companions ? review : { ...review, element: wrappers[i] }));
  const byParent = Map.groupBy(wrapped, ({ element }) => /** @type {Element | ShadowRoot} */ (element.parentNode));
  return [...byParent].map(([container, siblings]) => ({ container, reviews: withReplies(siblings) }));
}
