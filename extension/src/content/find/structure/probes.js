// Quick tests of a list's first few items, which spare most lists the comparison of their lines.

import * as tree from "../../tree.js";
import * as ratings from "../ratings/ratings.js";
import * as stats from "../stats.js";
import { shortTexts } from "../text/short-texts.js";
import * as wording from "../text/wording.js";

/** How many items are tested. */
export const COUNT = 3;
const LARGEST_REVIEW = 600; // In elements.
const LONGEST_PRICE = 40;
const ONE_REVIEW = /^(customer|product|user)?[-_]?review([-_]*(item|card|entry))?$/i;
const LINKED_HEADING = ":is(h2, h3, h4) a[href], a[href] :is(h2, h3, h4)";

/** @param {Element[]} run */
export const isSmall = (run) => stats.sum(run, (part) => part.getElementsByTagName("*").length) < LARGEST_REVIEW;

/** @param {Element[]} run */
export const isRated = (run) => run.flatMap(tree.scopesOf).some(ratings.showsOwnRating);

/** @param {Element[]} run */
export const isPriced = (run) =>
  run.flatMap(shortTexts).some(({ data }) => data.trim().length < LONGEST_PRICE && wording.hasPrice(data));

/**
 * Whether an item is plainly a product's tile.
 * @param {Element[]} run
 * @param {Set<Element>} withSentence
 */
export function isTile(run, withSentence) {
  const [tile] = run;
  const isTerse = !run.some((part) => withSentence.has(part));
  const linksAway = tile.matches("a[href]") || tile.querySelector("a[href] img, a[href] picture");
  return Boolean(linksAway && (isTerse || tile.querySelector(LINKED_HEADING))) && isPriced(run);
}

/**
 * Whether the shop's code calls an element one review, and not a rule for reviews or a summary of them.
 * @param {Element} element
 */
export const isNamedReview = ({ classList }) => [...classList].some((name) => ONE_REVIEW.test(name));

/**
 * Whether an element is a paragraph, a bullet or a link, with no room for a name and no other sign of a review.
 * @param {Element} element
 */
export const isBare = (element) =>
  element.matches("a[href], :is(p, li):not(:has(> *))") && !isNamedReview(element) && !ratings.readLeading(element);
