// Signs that the items of a list stand for products or articles.

import * as tree from "../../tree.js";
import { readRatingText } from "../ratings/rating-text.js";
import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";
import { containsMark, selectIn } from "./item-queries.js";
import * as signals from "./signals.js";

/** @import { RatingMark } from "../ratings/rating-types.js" */
/** @import { RatingColumn, ReadItem, Template } from "./structure-types.js" */

const BUY = /\b(cart|basket|bag|warenkorb|panier|carrito|carrello|carrinho)\b/i;
const BYLINE = /^(review|reviewed|written|posted) by /i;
const COUNT = /^\(\d[\d.,]*[kK]?( \S+)?\)$|^\d[\d.,]*[kK]? \S{4,}$|^\d[\d.,]*\d\d[kK]?$|^[1-9]\d$/;

/**
 * The link in each item's heading, or around all of it, if those lead to different pages.
 * @param {ReadItem[]} items
 * @param {Template} template
 */
export function leadingLinks(items, template) {
  /** @type {Map<ReadItem, Element>} */
  const links = new Map();
  for (const item of items) {
    const upToBody = item.lines.slice(0, item.lines.indexOf(item.body[item.body.length - 1]) + 1);
    // A review with a plain title of its own may still link to the product that it is about.
    const isTitled = upToBody.some(
      ({ place, link, inHeading }) => place === template.title?.place && inHeading && !link,
    );
    const linked = (isTitled ? item.body : upToBody).filter(
      (line) => line.link && template.weigh(line) > 0 && !BYLINE.test(tree.textOf(line.link)),
    );
    const heading = stats.maxBy(linked, ({ text, inHeading }) =>
      inHeading || !wording.isName(text) ? text.length : 0,
    );
    const link = item.parts[0].closest("a[href]") ?? heading?.link;
    if (link) links.set(item, link);
  }
  const targets = new Set([...links.values()].map((link) => link.getAttribute("href")));
  return targets.size > Math.max(1, items.length / 2) ? links : null;
}

/**
 * A teaser's picture and heading link to the same page. So do a reviewer's avatar and heading,
 * but there the heading is a name.
 * @param {ReadItem[]} items
 * @param {Map<ReadItem, Element>} links
 */
export function areTeasers(items, links) {
  /** @param {ReadItem} item */
  function isTeaser(item) {
    const link = links.get(item);
    if (!link) return false;
    const isName =
      item.lines.every((line) => line.link !== link || line.text.length < 32) &&
      item.lines.some((line) => line.link === link && wording.isName(line.text));
    const pictures = selectIn(item, "img").map((picture) => picture.closest("a")?.getAttribute("href"));
    return !isName && pictures.includes(link.getAttribute("href"));
  }
  return stats.share(items, isTeaser) > 0.5;
}

/**
 * A product's rating is an average, and the number of raters follows it.
 * @param {ReadItem[]} items
 * @param {RatingColumn} rating
 */
export function areAverages(items, { marks }) {
  /** @param {RatingMark} mark */
  function isCounted(mark) {
    const { element, hasCount } = mark;
    const item = items.find((item) => containsMark(item, mark));
    const next = item?.lines.find(
      ({ nodes, text }) =>
        element.compareDocumentPosition(nodes[0]) === Node.DOCUMENT_POSITION_FOLLOWING &&
        !readRatingText(text) &&
        !/^([1-5]([.,]\d)?|\/? ?10|\/ ?5)$/.test(text),
    );
    const line = item?.lines.find(({ nodes }) => nodes.length > 1 && nodes[0] === element);
    const rest = line?.text.slice(tree.textOf(element).length).trim() ?? "";
    return hasCount || (COUNT.test(rest) && !isDate(rest)) || (next && COUNT.test(next.text) && !isDate(next.text));
  }
  return stats.share(marks, isCounted) > 0.5;
}

/**
 * Whether the items are sellers' offers, which have a rating, a note and a date too, but also a button to buy.
 * @param {ReadItem[]} items
 */
export const areOffers = (items) => signals.mostHave(items, ({ text, inControl }) => inControl && BUY.test(text));
