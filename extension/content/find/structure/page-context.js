/**
 * What the page as a whole is. Each question is answered only when a list leaves room for doubt.
 */
function createPageContext() {
  /** @param {string[]} types */
  function declares(...types) {
    const selector = types.map((type) => `[itemtype$="/${type}"], [typeof$="${type}"]`).join();
    return document.querySelector(selector) !== null || jsonLd(new RegExp(`\\b(${types.join("|")})\\b`)).length > 0;
  }

  /** @param {() => boolean} ask */
  function once(ask) {
    /** @type {boolean | undefined} */
    let answer;
    return () => (answer ??= ask());
  }

  const isProduct = once(
    () =>
      declares("Product", "ProductGroup") || !!document.querySelector("meta[property='og:type'][content*=product i]"),
  );
  /** Something on the page can be bought or has been rated. */
  const isShop = once(
    () => isProduct() || declares("AggregateRating") || shortTexts(document).some(({ data }) => wording.hasPrice(data)),
  );

  /** @param {Element} element */
  const showsRating = (element) =>
    ratings.NOTATIONS.some(
      (notation) =>
        notation.sure &&
        ratings.marksIn(element, notation).some((mark) => !mark.element.closest("a[href]:not([href*='#'])")),
    );

  return {
    isProduct,
    isShop,
    isRatedProduct: once(() => isProduct() && declares("AggregateRating")),
    /** @param {Item} item Shops put a summary of the ratings above the reviews. */
    hasAverageAbove: ({ parts }) => isShop() && precedingElements(parts[0], 3).some(showsRating),
    isDiscussion: once(() => declares("QAPage", "DiscussionForumPosting")),
    isArticle: once(() => declares("Article", "NewsArticle", "BlogPosting")),
  };
}
