import * as pageStyles from "../page-styles.js";
import * as reviewTraits from "./review-traits.js";

/** @import { ShownReview } from "./ui-types.js" */

const NAME = "reviewrank";

/** @param {string[]} terms */
export function patternOf(terms) {
  const choices = terms
    .toSorted((a, b) => b.length - a.length)
    .map((term) => term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+"));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join("|")})(?![\\p{L}\\p{N}])`, "giu");
}

/**
 * @param {Highlight} highlight
 * @param {Element} element
 * @param {RegExp} pattern
 */
function addMatches(highlight, element, pattern) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { index, 0: word } of (node.nodeValue ?? "").matchAll(pattern)) {
      // A live range would slow every later change to the page.
      highlight.add(
        new StaticRange({
          startContainer: node,
          startOffset: index,
          endContainer: node,
          endOffset: index + word.length,
        }),
      );
    }
  }
}

/**
 * Highlights a feature's words with the CSS Custom Highlight API, which leaves the shop's text nodes as they are.
 * @param {ShownReview[]} reviews
 * @param {string | null} feature Null takes the highlights off.
 */
export function highlightTerms(reviews, feature) {
  if (feature === null) return void CSS.highlights.delete(NAME);
  const highlight = new Highlight();
  /** @param {ShownReview} review */
  const termsOf = (review) => reviewTraits.wordsFor(review, feature).join("\n").toLowerCase();
  // A pattern is slow to compile, and most reviews use the same few words.
  for (const [terms, alike] of Map.groupBy(reviews, termsOf)) {
    if (!terms) continue;
    const pattern = patternOf(terms.split("\n"));
    for (const element of alike.flatMap(({ textElements }) => textElements)) addMatches(highlight, element, pattern);
  }
  pageStyles.allowHighlights(reviews.flatMap(({ textElements }) => textElements));
  CSS.highlights.set(NAME, highlight);
}
