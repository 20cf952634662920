import * as stats from "./stats.js";
import * as wording from "./text/wording.js";

/** @import { Card, FoundReview } from "./find-types.js" */

/**
 * Marks the reviews whose text the shop has cut. People end on an ellipsis too, so it takes a second sign: a control
 * such as "Read more" that whole reviews lack, or other reviews that end in one at about the same length.
 * @param {Card[]} cards
 * @returns {FoundReview[]}
 */
export function markPreviews(cards) {
  const SHORTEST_CUT = 60;
  const { cut = [], whole = [] } = Object.groupBy(cards, ({ text }) =>
    wording.endsInEllipsis(text) ? "cut" : "whole",
  );
  /** @param {Card} card @param {"expands" | "hasControlAfter"} sign */
  const isDistinctive = (card, sign) => card[sign] && stats.share(whole, (other) => other[sign]) <= 0.5;
  const longest = stats.maxBy(cards, ({ text }) => text.length)?.text.length ?? 0;
  const atLimit = cut.filter(({ text }) => text.length >= Math.max(SHORTEST_CUT, 0.85 * longest));
  const previews = new Set([
    ...cut.filter((card) => isDistinctive(card, "expands") || isDistinctive(card, "hasControlAfter")),
    ...atLimit.filter(({ expands, hasControlAfter }) => expands || hasControlAfter || atLimit.length > 1),
  ]);
  return cards.map((card) => {
    const { expands, hasControlAfter, leftOut, ...review } = card;
    return { ...review, preview: Boolean(leftOut) || previews.has(card) };
  });
}
