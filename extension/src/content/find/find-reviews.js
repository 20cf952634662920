import { SITES } from "virtual:sites";
import * as tree from "../tree.js";
import { chooseLists } from "./choose-lists.js";
import { withoutDuplicates } from "./duplicates.js";
import { isNeverReviewed, isThisShop } from "./known-sites.js";
import { areOfManyProducts } from "./many-products.js";
import { findProduct } from "./product.js";

/** @import { Detection, PageRoot } from "./find-types.js" */
/** @import { Site } from "./site-file.js" */

/** @param {Site | null} shop */
function criticalUrl(shop) {
  for (const { from, to } of [shop?.critical ?? []].flat()) {
    const match = from.exec(location.pathname);
    if (match) return location.origin + to.replace(/\$(\d)/g, (_, group) => match[group]);
  }
  return null;
}

/**
 * The page's reviews, and the product that they are about.
 * @param {PageRoot[]} [roots]
 * @returns {Detection | null}
 */
export function findReviews(roots = tree.findRoots()) {
  const found = isNeverReviewed() ? null : chooseLists(roots);
  if (!found) return null;
  const lists = withoutDuplicates(found.lists);
  if (areOfManyProducts(lists)) return null;
  const shop = SITES.find(isThisShop) ?? null;
  return { ...found, lists, product: findProduct(shop), criticalUrl: criticalUrl(shop) };
}
