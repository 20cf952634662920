// What a page says of all the product's ratings, of which its reviews are a sample.

import * as tree from "../../tree.js";
import { jsonLd } from "../json-ld.js";
import { readRatingText } from "../ratings/rating-text.js";
import * as ratings from "../ratings/ratings.js";
import * as stats from "../stats.js";
import { shortTexts } from "../text/short-texts.js";
import { histogramsIn, meanOf } from "./histogram.js";

/** @import { Overall } from "../../../shared/review-set.js" */
/** @import { Detection, Thing } from "../find-types.js" */
/** @typedef {{ average: number, count: number | null }} Average */

/** Shops round the average, and some weight it. */
const TOLERANCE = 0.3;

/** @param {Thing} rating schema.org's AggregateRating. @returns {Average[]} */
function readAggregate({ ratingValue, bestRating, ratingCount, reviewCount }) {
  const average = ratingValue ? ratings.readDeclared(ratingValue, bestRating) : null;
  const count = Number(String(ratingCount || reviewCount).replace(/\D/g, "")) || null;
  return average ? [{ average, count }] : [];
}

/**
 * The declared average, unless there are several and none is plainly this product's.
 * @param {Document} document
 * @param {string} title
 * @returns {Average | undefined}
 */
function declaredAverage(document, title) {
  /** @param {Element | null | undefined} scope @param {string} name */
  function property(scope, name) {
    const part = scope?.querySelector(`[itemprop=${name}]`);
    return part?.getAttribute("content") ?? part?.textContent;
  }
  const inMarkup = tree.selectAll([document], "[itemprop=aggregateRating]").map((element) => {
    const owner = element.parentElement?.closest("[itemscope]");
    const names = ["ratingValue", "bestRating", "ratingCount", "reviewCount"];
    const aggregateRating = Object.fromEntries(names.map((name) => [name, property(element, name)]));
    return { "@type": owner?.getAttribute("itemtype"), name: property(owner, "name"), aggregateRating };
  });
  const rated = [...jsonLd(document, /./), ...inMarkup].filter(({ aggregateRating }) => aggregateRating);
  const isNamed = (/** @type {Thing} */ { name }) =>
    typeof name === "string" && name.trim() !== "" && title.toLowerCase().includes(name.trim().toLowerCase());
  // A shop declares its own rating on every page.
  const isShop = (/** @type {Thing} */ thing) => /Organization|Store|WebSite/.test(String(thing["@type"]));
  const others = rated.filter((thing) => !isShop(thing));
  const own = [others.filter(isNamed), others, rated.filter(isNamed)].find(({ length }) => length > 0) ?? [];
  const averages = own.flatMap(({ aggregateRating }) => readAggregate(aggregateRating));
  const agree = averages.every(({ average }) => Math.abs(average - averages[0].average) <= 0.1);
  return agree ? (stats.maxBy(averages, ({ count }) => count ?? 1) ?? undefined) : undefined;
}

/**
 * An average such as "4.3 out of 5" that stands shortly before the reviews, and links to no other page.
 * @param {Element} first The first review.
 * @returns {Average | undefined}
 */
function averageAbove(first) {
  const LEVELS = 14;
  for (const box of tree.ancestorsOf(first).reverse().slice(0, LEVELS)) {
    if (box.localName === "body") break;
    const before = shortTexts(box).filter(
      (text) => text.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const averages = before.flatMap(({ data, parentElement }) => {
      const isAverage = /\d[.,][1-9]/.test(data) && !parentElement?.closest("a[href]:not([href*='#'])");
      const raw = isAverage && readRatingText(data.trim());
      return (raw && ratings.outOfFive(raw)) || [];
    });
    // Several rate aspects, or other products.
    if (averages.length > 0) return new Set(averages).size === 1 ? { average: averages[0], count: null } : undefined;
  }
  return undefined;
}

/**
 * @param {Document} document
 * @param {Detection} detection
 * @returns {Overall | null}
 */
export function findOverall(document, { lists, product }) {
  const cards = lists.flatMap(({ reviews }) => reviews.map(({ element }) => element));
  const declared = declaredAverage(document, product.title ?? "");
  const stated = declared ?? averageAbove(cards[0]);
  const histograms = histogramsIn(new Set([cards[0].getRootNode(), document]), new Set(cards));
  const fits = (/** @type {number[]} */ shares) => stated && Math.abs(meanOf(shares) - stated.average) <= TOLERANCE;
  // Rows without numbers for labels could be anything, unless they add up to the average.
  const histogram =
    histograms.find(({ shares }) => fits(shares)) ?? histograms.find(({ isLabelled }) => isLabelled && !declared);
  if (!histogram) return stated ? { ...stated, lowShare: null } : null;
  const { shares, count } = histogram;
  const average = stated && fits(shares) ? stated.average : meanOf(shares);
  return { average, count: declared?.count ?? count, lowShare: shares[0] + shares[1] };
}
