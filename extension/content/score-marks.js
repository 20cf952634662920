/** The data attributes that tell a review's score to anything else that reads the page. */
function createScoreMarks() {
  /** @type {Set<HTMLElement>} */
  let marked = new Set();

  /**
   * @param {HTMLElement} element
   * @param {string} name
   * @param {string | number | null | undefined} value
   */
  function mark(element, name, value) {
    if (value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }

  /** @param {Pick<ShownReview, "element" | "score" | "preview">} review */
  function markReview({ element, score, preview }) {
    mark(element, "data-reviewrank-score", score?.helpfulness);
    // The words that we cannot see may hold the missing detail.
    mark(element, "data-reviewrank-category", preview && score?.category === "poor" ? "preview" : score?.category);
  }

  return {
    /** @param {ShownReview[]} reviews The only ones to bear marks from now on. */
    set(reviews) {
      const current = new Set(reviews.map(({ element }) => element));
      for (const element of marked.difference(current)) markReview({ element, score: null, preview: false });
      reviews.forEach(markReview);
      marked = current;
    },
  };
}
