// A shop may copy reviews that we have ranked: by `innerHTML +=`, or as a snapshot for the back button. The copies
// stand in our order and bear dead marks, and only their `data-reviewrank-place` tells the order that the shop gave
// them.

import * as tree from "../tree.js";

/** @import { FoundList, FoundReview, PageRoot } from "../find/find-types.js" */

/**
 * @param {FoundReview[]} reviews
 * @param {(element: HTMLElement) => boolean} isCopy
 * @returns {FoundReview[]} The same, with the copies back in the shop's order.
 */
export function inShopOrder(reviews, isCopy) {
  /** @param {FoundReview} review */
  const place = ({ element }) => Number(element.dataset.reviewrankPlace);
  const waiting = reviews.filter(({ element }) => isCopy(element)).sort((a, b) => place(b) - place(a));
  return reviews.map((review) => (isCopy(review.element) && waiting.pop()) || review);
}

/**
 * Takes out whatever looks like ours. Call it when nothing that is really ours is in the page.
 * @param {FoundList} list
 */
export function scrub({ container }) {
  const root = /** @type {PageRoot} */ (container.getRootNode());
  for (const element of root.querySelectorAll("*")) {
    if (tree.isOurs(element)) element.remove();
    else if (element !== document.documentElement) {
      for (const name of element.getAttributeNames()) {
        if (name.startsWith("data-reviewrank-")) element.removeAttribute(name);
      }
    }
  }
}
