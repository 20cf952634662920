import * as tree from "../tree.js";
import * as clicks from "../watch/clicks.js";
import { hasContent } from "./boxes.js";

/** @import { FoundReview } from "../find/find-types.js" */

/** @type {WeakSet<Element>} Every box that has been seen, to tell which have only just appeared. */
const known = new WeakSet();
/** @type {WeakSet<Element>} What appeared after a review in answer to a click there, such as its comments. */
const opened = new WeakSet();

/**
 * The run of boxes that moves with each review: its card, a seller's reply, and whatever the shop repeats beside every
 * card, such as a row of buttons. Headings, adverts, pagers and rules belong to no review.
 * @param {Element[]} boxes All of a parent's, in the shop's order.
 * @param {FoundReview[]} reviews One list's.
 * @returns {Map<Element, number[]>} By the review's element, and in the shop's order, indexes into `boxes`.
 */
export function blocksOf(boxes, reviews) {
  /** @type {Map<Element, Element>} */
  const owners = new Map();
  for (const { element, companions = [] } of reviews)
    for (const part of [element, ...companions]) owners.set(part, element);
  /** @param {Element | null} box @returns {Element | undefined} A review with `display: contents` has several boxes. */
  const ownerOf = (box) => (box ? (owners.get(box) ?? ownerOf(box.parentElement)) : undefined);

  /** @type {Map<Element, number[]>} */
  const blocks = new Map();
  boxes.forEach((box, index) => {
    const owner = ownerOf(box);
    if (owner) blocks.set(owner, [...(blocks.get(owner) ?? []), index]);
  });
  const taken = new Set([...blocks.values()].flat());
  /** @param {number} index */
  const isFree = (index) =>
    index in boxes && !taken.has(index) && !tree.isOurs(boxes[index]) && hasContent(boxes[index]);
  /** @param {number[]} block @param {number} index */
  function take(block, index) {
    block.splice(index < block[0] ? 0 : block.length, 0, index);
    taken.add(index);
  }

  const all = [...blocks.values()];
  for (const beside of [
    (/** @type {number[]} */ block) => block[block.length - 1] + 1,
    (/** @type {number[]} */ block) => block[0] - 1,
  ]) {
    const isRepeated = () =>
      all.every((block) => isFree(beside(block))) &&
      new Set(all.map((block) => tree.nameOf(boxes[beside(block)]))).size === 1;
    while (all.length > 1 && isRepeated()) for (const block of all) take(block, beside(block));
  }

  const clicked = new Set(clicks.recent());
  for (const [element, block] of blocks) {
    const wasClicked = block.some((index) => clicked.has(boxes[index]) && known.has(boxes[index]));
    for (let next = block[block.length - 1] + 1; isFree(next); next++) {
      const box = boxes[next];
      if (wasClicked && !known.has(box) && tree.nameOf(box) !== tree.nameOf(element)) opened.add(box);
      if (!opened.has(box)) break;
      take(block, next);
    }
  }
  for (const box of boxes) known.add(box);
  return blocks;
}
