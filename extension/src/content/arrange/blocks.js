/** @import { FoundReview } from "../find/find-types.js" */

/**
 * The stretch of sibling nodes that moves with each review.
 *
 * A framework that renders several nodes for an item brackets them with empty nodes, and later removes or moves
 * whatever stands between those. If a review left its brackets behind, the wrong review would go.
 *
 * @param {readonly Node[]} nodes A container's children in the shop's order.
 * @param {FoundReview[]} reviews In the same order.
 * @param {(node: Node) => boolean} isSequel Whether a node belongs to the one before it.
 * @returns {{ start: number, end: number }[]} Indexes into `nodes`; the end is exclusive.
 */
export function blocksOf(nodes, reviews, isSequel) {
  /** @type {((node: Node) => boolean)[]} */
  const bracketKinds = [
    (node) => (node instanceof Text ? node.data === "" : node instanceof Comment && /^[[\]]$/.test(node.data)), // Vue
    (node) => node instanceof Comment && /^\/?\$$/.test(node.data), // React's Suspense
    (node) => node instanceof Comment && node.data === "", // Lit
  ];
  const places = new Map(nodes.map((node, index) => [node, index]));
  /** @param {Node} node */
  const placeOf = (node) => places.get(node) ?? -1;
  const bare = reviews.map(({ element, companions = [] }, i) => {
    let end = Math.max(placeOf(element), ...companions.map(placeOf)) + 1;
    while (end < nodes.length && nodes[end] !== reviews[i + 1]?.element && isSequel(nodes[end])) end++;
    return { start: placeOf(element), end };
  });

  for (const isBracket of bracketKinds) {
    /** @type {number[][]} The brackets before each review, and after the last. */
    const gaps = [];
    let depth = Infinity;
    for (let i = 0; i <= bare.length && depth > 0; i++) {
      const gap = [];
      for (let place = bare[i - 1]?.end ?? 0; place < (bare[i]?.start ?? nodes.length); place++) {
        if (isBracket(nodes[place])) gap.push(place);
      }
      gaps.push(gap);
      depth = Math.min(depth, i === 0 || i === bare.length ? gap.length : Math.floor(gap.length / 2));
    }
    if (depth > 0)
      return bare.map((_, i) => ({ start: gaps[i][gaps[i].length - depth], end: gaps[i + 1][depth - 1] + 1 }));
  }
  return bare;
}
