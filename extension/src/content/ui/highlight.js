import * as pageStyles from "../page-styles.js";
import { findMarks } from "./find-marks.js";

/** @import { Marks, Selection, ShownReview } from "./ui-types.js" */

const NAME = "reviewrank";

/** @param {Element} element */
function textNodesIn(element) {
  const nodes = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  return nodes;
}

/**
 * A clause may run through several nodes, and gets a range in each.
 * @param {Text[]} nodes
 * @param {Marks} marks
 */
function rangesIn(nodes, marks) {
  const spans = findMarks(nodes.map(({ data }) => data).join("\n"), marks);
  const ranges = [];
  let offset = 0;
  for (const node of nodes) {
    for (const [start, end] of spans) {
      const [startOffset, endOffset] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
      if (startOffset >= endOffset) continue;
      // A live range would slow every later change to the page.
      ranges.push(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
    }
    offset += node.length + 1;
  }
  return ranges;
}

/**
 * Marks words in the shop's reviews with the CSS Custom Highlight API, which leaves its text nodes as they are.
 * @param {ShownReview[]} reviews
 * @param {Selection | null} selection Null takes the highlights off.
 */
export function highlight(reviews, selection) {
  if (!selection) return void CSS.highlights.delete(NAME);
  const ranges = new Highlight();
  for (const review of reviews) {
    const marks = selection.marks.get(review);
    if (marks) for (const range of rangesIn(review.textElements.flatMap(textNodesIn), marks)) ranges.add(range);
  }
  pageStyles.allowHighlights(reviews.flatMap(({ textElements }) => textElements));
  CSS.highlights.set(NAME, ranges);
}
