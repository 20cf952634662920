/** @import { TabStatus } from "../../shared/messages.js" */
/** @import { PlacedReview } from "../run-types.js" */

/**
 * Sets `data-reviewrank-state` on the root element, for tests and other tools.
 * @param {TabStatus["state"]} state
 */
export function showState(state) {
  const { dataset } = document.documentElement;
  if (dataset.reviewrankState !== state) dataset.reviewrankState = state;
}

/** The data attributes that give a review's score, category and place in the shop's order. */
export function createScoreAttributes() {
  /** @type {Set<HTMLElement>} */
  let marked = new Set();

  /**
   * @param {HTMLElement} element
   * @param {"score" | "category" | "place"} name
   * @param {string | number | null | undefined} value
   */
  function mark(element, name, value) {
    const attribute = `data-reviewrank-${name}`;
    if (value == null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
  }

  /** @param {Pick<PlacedReview, "element"> & Partial<PlacedReview>} review */
  function markReview({ element, score, preview, place }) {
    mark(element, "score", score?.helpfulness);
    // The words that we cannot see may hold the missing detail.
    mark(element, "category", preview && score?.category === "poor" ? "preview" : score?.category);
    mark(element, "place", place);
  }

  return {
    /** @param {PlacedReview[]} reviews These get the attributes, and all others lose them. */
    set(reviews) {
      const current = new Set(reviews.map(({ element }) => element));
      for (const element of marked.difference(current)) markReview({ element });
      reviews.forEach(markReview);
      marked = current;
    },

    /**
     * Whether an element has our attributes only because the shop copied it from another.
     * @param {HTMLElement} element
     */
    isCopy: (element) => element.hasAttribute("data-reviewrank-place") && !marked.has(element),
  };
}
