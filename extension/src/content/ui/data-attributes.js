/** @import { TabStatus } from "../../shared/messages.js" */
/** @import { ShownList, ShownReview } from "./ui-types.js" */

/**
 * Sets `data-reviewrank-state` on the root element, for tests and other tools.
 * @param {TabStatus["state"]} state
 */
export function showState(state) {
  const { dataset } = document.documentElement;
  if (dataset.reviewrankState !== state) dataset.reviewrankState = state;
}

/** The data attributes that give a review's score and category, and say whether its list is fixed. */
export function createScoreAttributes() {
  /** @type {Set<HTMLElement>} */
  let marked = new Set();

  /**
   * @param {HTMLElement} element
   * @param {"score" | "category" | "fixed"} name
   * @param {string | number | null | undefined} value
   */
  function mark(element, name, value) {
    const attribute = `data-reviewrank-${name}`;
    if (value == null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
  }

  /**
   * @param {Pick<ShownReview, "element"> & Partial<ShownReview>} review
   * @param {boolean} fixed
   */
  function markReview({ element, score, preview }, fixed) {
    mark(element, "score", score?.helpfulness);
    // The words that we cannot see may hold the missing detail, so a poor preview has no category yet.
    mark(element, "category", preview && score?.category === "poor" ? "preview" : score?.category);
    mark(element, "fixed", fixed ? "" : null);
  }

  return {
    /** @param {ShownList[]} lists Their reviews get the attributes, and all others lose them. */
    set(lists) {
      const current = new Set(lists.flatMap(({ reviews }) => reviews.map(({ element }) => element)));
      for (const element of marked.difference(current)) markReview({ element }, false);
      for (const { reviews, fixed } of lists) for (const review of reviews) markReview(review, fixed);
      marked = current;
    },

    /** @param {HTMLElement} element */
    has: (element) => marked.has(element),
  };
}
