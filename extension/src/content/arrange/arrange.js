import * as tree from "../tree.js";
import { blocksOf } from "./blocks.js";
import { trackShopOrder } from "./shop-order.js";

/** @import { FoundList, FoundReview } from "../find/find-types.js" */
/** @import { ShopList } from "../run-types.js" */

/**
 * Orders reviews within their own parent, and puts them back. Reviews only trade places: headings, pagers and all else
 * among them stay where they are. Nothing is wrapped or given a new parent, which would blank a React page.
 */
export function createArranger() {
  /** @type {Map<Element | ShadowRoot, { order: ReturnType<typeof trackShopOrder>, moved: Set<Node> }>} */
  const tracked = new Map();

  /** @param {Element | ShadowRoot} container */
  function track(container) {
    const entry = tracked.get(container) ?? { order: trackShopOrder(container), moved: new Set() };
    tracked.set(container, entry);
    return entry;
  }

  /**
   * @param {Element | ShadowRoot} container
   * @param {readonly Node[]} wanted
   * @param {Set<Node>} displaced The nodes that `wanted` has away from the shop's place for them.
   */
  function place(container, wanted, displaced) {
    const entry = track(container);
    const move = container.isConnected && "moveBefore" in Element.prototype ? "moveBefore" : "insertBefore";
    /** @type {Node | null} */
    let next = null;
    for (const node of wanted.toReversed()) {
      const mayMove = displaced.has(node) || entry.moved.has(node) || entry.order.hasJustArrived(node);
      if (mayMove && shopSibling(node) !== next) container[move](node, next);
      next = node;
    }
    entry.moved = displaced;
    entry.order.forgetMoves();
  }

  /** @param {Node} node */
  function shopSibling(node) {
    let sibling = node.nextSibling;
    while (sibling && tree.isOurs(sibling)) sibling = sibling.nextSibling;
    return sibling;
  }

  /** @param {Element | ShadowRoot} container Its present order counts as the shop's from now on. */
  function release(container) {
    tracked.get(container)?.order.stop();
    tracked.delete(container);
  }

  return {
    release,

    /**
     * @param {FoundList} list
     * @returns {ShopList}
     */
    inShopOrder({ container, reviews }) {
      const byElement = new Map(reviews.map((review) => [/** @type {Node} */ (review.element), review]));
      const { order } = track(container);
      const ordered = order.nodes().flatMap((node) => byElement.get(node) ?? []);
      const moved = order.takeMoved();
      const elements = ordered.map(({ element }) => element);
      // A shop that puts every review in again has only drawn its list anew.
      const shuffled = elements.some((element) => moved.has(element)) && !elements.every(order.hasJustArrived);
      return { container, reviews: ordered, shuffled };
    },

    /**
     * @param {ShopList} list
     * @param {FoundReview[]} wanted The same reviews in their new order.
     */
    arrange({ container, reviews }, wanted) {
      const { order } = track(container);
      const nodes = order.nodes();
      const slots = blocksOf(nodes, reviews, order.isSequel);
      const blocks = new Map(reviews.map(({ element }, i) => [element, nodes.slice(slots[i].start, slots[i].end)]));
      const arranged = wanted.flatMap(({ element }, i) => [
        ...nodes.slice(slots[i - 1]?.end ?? 0, slots[i].start),
        ...(blocks.get(element) ?? []),
      ]);
      place(container, [...arranged, ...nodes.slice(slots.at(-1)?.end)], new Set([...blocks.values()].flat()));
    },

    /**
     * Puts every other container back as the shop had it, and lets go of it.
     * @param {FoundList[]} kept
     */
    restoreAllBut(kept) {
      for (const [container, { order }] of tracked) {
        if (kept.some((list) => list.container === container)) continue;
        place(container, order.nodes(), new Set());
        release(container);
      }
    },
  };
}
