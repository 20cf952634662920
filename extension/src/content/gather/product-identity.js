import { shopAt } from "../find/known-sites.js";
import { findProduct } from "../find/product.js";
import { topicsIn } from "../find/text/topics.js";
import { productIn } from "../watch/addresses.js";

/** @import { ProductIdentity } from "../../shared/review-set.js" */
/** @import { Page } from "../find/find-types.js" */

/** Parameters that choose among one product's reviews, or that track a visit. Any other may choose the product. */
const NOT_THE_PRODUCT =
  /pag(e|ina)|seite|offset|^start$|cursor|limit|sort|order|^dir$|filter|stars?$|rating|state$|^(utm_|ref|pd_rd|pf_rd|_)|clid$|^srsltid$/i;
const PAGE_NUMBER = /\b(page|seite|página|pagina|strona|sayfa) \d+|\d+ ?(ページ|页)/i;
const REVIEWS_SUFFIX = /(?<=\/\/[^/]+\/.+)\/(\w+-)?(reviews|bewertungen|avis|opiniones)(\/\d\d?)?(?=\?)/;
const LONGEST_TITLE = 500;

/**
 * Words with single spaces between them. In scripts without spaces each character counts as one.
 * @param {string} text
 */
const wordsOf = (text) =>
  (
    text
      .slice(0, LONGEST_TITLE)
      .toLowerCase()
      .match(/[\u0e00-\u0e7f\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}+])+/gu) ?? []
  ).join(" ");

/**
 * @param {Page} page
 * @param {string | null} [title] The product's name, if it is at hand.
 * @returns {ProductIdentity}
 */
export function identify({ document, address }, title = findProduct(document, shopAt(address)).title) {
  // `p` is Magento's page and WordPress's post.
  const isPage = (/** @type {string[]} */ [name, value]) => name === "p" && /^\d\d?$/.test(value);
  const parameters = [...address.searchParams].filter((entry) => !NOT_THE_PRODUCT.test(entry[0]) && !isPage(entry));
  const path = productIn(address).replace(REVIEWS_SUFFIX, "");
  const titles = [title ?? "", document.title].filter((text) => topicsIn(text).reviews || PAGE_NUMBER.test(text));
  return {
    origin: address.origin,
    id: shopAt(address)?.productId?.exec(address.pathname)?.[1] ?? null,
    path,
    codes:
      path
        .slice(address.origin.length)
        .match(/\d{5,}/g)
        ?.join() ?? "",
    parameters: Object.fromEntries(parameters),
    name: wordsOf(title ?? ""),
    reviewsTitle: wordsOf(titles.join(" ")),
  };
}
