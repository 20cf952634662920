import * as tree from "../tree.js";
import { chooseLists } from "./choose-lists.js";
import { withoutDuplicates } from "./duplicates.js";
import { mayHaveReviews, shopAt } from "./known-sites.js";
import { areOfManyProducts } from "./many-products.js";
import { findProduct } from "./product.js";
import { dateOf } from "./review-date.js";

/** @import { Detection, PageRoot } from "./find-types.js" */
/** @import { Site } from "./site-file.js" */

/** @param {Site | null} shop @param {URL} address */
function criticalUrl(shop, { origin, pathname }) {
  for (const { from, to } of [shop?.critical ?? []].flat()) {
    const match = from.exec(pathname);
    if (match) return origin + to.replace(/\$(\d)/g, (_, group) => match[group]);
  }
  return null;
}

/**
 * A document's reviews, and the product that they are about. Nothing else is read, so the document may be a fetched one.
 * @param {Document} document
 * @param {URL} address
 * @param {PageRoot[]} [roots] What `tree.findRoots(document)` gives, if it is at hand.
 * @returns {Detection | null}
 */
export function findReviews(document, address, roots = tree.findRoots(document)) {
  const found = mayHaveReviews(document, address) ? chooseLists(roots, { document, address }) : null;
  if (!found) return null;
  const lists = withoutDuplicates(found.lists);
  if (areOfManyProducts(lists)) return null;
  for (const review of lists.flatMap(({ reviews }) => reviews)) review.date = dateOf(review);
  const shop = shopAt(address);
  return {
    ...found,
    lists,
    product: findProduct(document, shop),
    criticalUrl: criticalUrl(shop, address),
    criticalNeedsSignIn: shop?.criticalNeedsSignIn ?? false,
  };
}
