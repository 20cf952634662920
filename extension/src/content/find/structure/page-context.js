import * as tree from "../../tree.js";
import { jsonLd } from "../json-ld.js";
import * as ratings from "../ratings/ratings.js";
import { shortTexts } from "../text/short-texts.js";
import { topicsIn } from "../text/topics.js";
import * as wording from "../text/wording.js";
import { createLabeller } from "./labels.js";
import { precedingElements } from "./preceding-elements.js";

/** @import { Item } from "./structure-types.js" */

/**
 * What kind of page this is. Each answer is computed only when a list's classification needs it.
 * @param {Document} document
 */
export function createPageContext(document) {
  const LARGEST_SUMMARY = 400;
  const LONGEST_PRICE = 20;

  const typed = tree.selectAll([document], "[itemtype], [typeof]");

  /** @param {string[]} types */
  function declares(...types) {
    const selector = types.map((type) => `[itemtype$="/${type}"], [typeof$="${type}"]`).join();
    const inMarkup = typed.some((element) => element.matches(selector));
    return inMarkup || jsonLd(document, new RegExp(`\\b(${types.join("|")})\\b`)).length > 0;
  }

  /** @param {() => boolean} ask */
  function once(ask) {
    /** @type {boolean | undefined} */
    let answer;
    return () => (answer ??= ask());
  }

  /** A shop puts the price close to the main heading, and not in a link to some other product. */
  function hasPricedHeading() {
    const heading = tree.selectAll([document], "h1").find((h1) => !h1.closest("a, nav") && /\S/.test(h1.textContent));
    const boxes = heading ? tree.ancestorsOf(heading).slice(-3) : [];
    const box = boxes.find((up) => up.getElementsByTagName("*").length < LARGEST_SUMMARY);
    const isPrice = (/** @type {Text} */ { data, parentElement }) =>
      data.trim().length < LONGEST_PRICE && wording.hasPrice(data) && !parentElement?.closest("a, li, nav");
    return box !== undefined && shortTexts(box).some(isPrice);
  }

  const isProduct = once(
    () =>
      declares("Product", "ProductGroup") ||
      !!document.querySelector("meta[property='og:type'][content*=product i]") ||
      hasPricedHeading(),
  );
  /** Something on the page can be bought or has been rated. */
  const isShop = once(
    () => isProduct() || declares("AggregateRating") || shortTexts(document).some(({ data }) => wording.hasPrice(data)),
  );

  /** @param {Element} element */
  const showsRating = (element) =>
    ratings.NOTATIONS.some(
      (notation) =>
        notation.unambiguous &&
        ratings.marksIn(element, notation).some((mark) => !mark.element.closest("a[href]:not([href*='#'])")),
    );

  return {
    labelOf: createLabeller(isProduct),
    isProduct,
    isShop,
    /** The page is about a place, a service or anything else that has been rated. */
    isBusiness: once(() => declares("AggregateRating", "LocalBusiness", "LodgingBusiness", "Hotel", "Restaurant")),
    /**
     * Whether a summary of the ratings comes just above an item, as it does above reviews.
     * @param {Item} item
     */
    hasAverageAbove: ({ parts }) => isShop() && precedingElements(parts[0], 3).some(showsRating),
    countsOneReview: () =>
      tree
        .selectAll([document], "h2, h3, h4")
        .map(tree.textOf)
        .some((text) => /^1 \D|\(1\)$/.test(text) && topicsIn(text).reviews),
    isDiscussion: () => declares("QAPage", "DiscussionForumPosting") && !declares("Product"),
    /** Recipes and products are often declared as articles too, but have a rating. */
    isArticle: once(() => declares("Article", "NewsArticle", "BlogPosting") && !declares("AggregateRating")),
  };
}
