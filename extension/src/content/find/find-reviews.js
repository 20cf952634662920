import { SITES } from "virtual:sites";
import * as tree from "../tree.js";
import { findByJsonLd } from "./by-json-ld.js";
import { findByMicrodata } from "./by-microdata.js";
import { findBySite } from "./by-site.js";
import { findByStructure } from "./by-structure.js";
import { withoutDuplicates } from "./duplicates.js";
import { isNeverReviewed, isThisShop } from "./known-sites.js";
import { toLists } from "./lists.js";
import { areOfManyProducts } from "./many-products.js";
import { markPreviews } from "./previews.js";
import { findProduct } from "./product.js";

/** @import { Detection, FoundList, Layer, PageRoot } from "./find-types.js" */

/**
 * The page's reviews, from the first layer that finds visible ones. Hidden ones, as in a closed tab, come second.
 * @param {PageRoot[]} [roots]
 * @returns {Detection | null}
 */
export function findReviews(roots = tree.findRoots()) {
  /** @type {[Detection["layer"], Layer][]} */
  const layers = [
    ["site", findBySite],
    ["schema", findByMicrodata],
    ["schema", findByJsonLd],
    ["structure", findByStructure],
  ];
  if (isNeverReviewed()) return null;
  const shop = SITES.find(isThisShop) ?? null;

  /**
   * Drops lists that are inert or hidden from screen readers, as in a closed dialog or behind an open one.
   * @param {FoundList[]} lists
   */
  function inFront(lists) {
    const front = lists.filter(
      ({ reviews }) => !reviews[0].element.parentElement?.closest("[aria-hidden=true], [inert]"),
    );
    return front.length > 0 ? front : lists;
  }

  function criticalUrl() {
    const match = shop?.critical?.from.exec(location.pathname);
    const path = match && shop?.critical?.to.replace(/\$(\d)/g, (_, group) => match[group]);
    return path ? location.origin + path : null;
  }

  /** @type {Pick<Detection, "layer" | "site" | "lists"> | null} */
  let found = null;
  for (const [layer, find] of layers) {
    const groups = find(roots);
    // A shop owner's editor would save our badges with the page.
    const all = groups
      .flatMap(({ cards }) => toLists(markPreviews(cards)))
      .filter(({ reviews }) => !reviews[0].element.isContentEditable);
    if (all.length === 0) continue;
    const shown = inFront(all.filter(({ container }) => tree.isShown(container)));
    if (shown.length > 0 || !found) {
      found = { layer, site: groups[0].site?.name ?? null, lists: withoutDuplicates(shown.length > 0 ? shown : all) };
    }
    if (shown.length > 0) break;
  }
  if (!found || areOfManyProducts(found.lists)) return null;
  return { ...found, product: findProduct(shop), criticalUrl: criticalUrl() };
}
