/**
 * What the page as a whole is. Each question is answered only when a list leaves room for doubt.
 * @param {Text[]} texts The page's short texts.
 */
function createPageContext(texts) {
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
  return {
    isProduct,
    /** Something on the page can be bought or has been rated. */
    isShop: once(() => isProduct() || declares("AggregateRating") || texts.some(({ data }) => wording.hasPrice(data))),
    isDiscussion: once(() => declares("QAPage", "DiscussionForumPosting")),
    isArticle: once(() => declares("Article", "NewsArticle", "BlogPosting")),
  };
}
