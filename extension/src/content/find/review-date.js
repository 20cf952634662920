import * as tree from "../tree.js";
import { isDate } from "./text/dates.js";
import { NON_TEXT } from "./text/prose.js";

/** @import { FoundReview } from "./find-types.js" */

const LONGEST = 80;
/** Dates that are not the review's. */
const OTHER_DATE = /\b(since|joined|member|seit|depuis|desde)\b/i;
const SEPARATORS = /^[•·|–—\s]+|[•·|–—\s]+$/g;

/** @param {string | null | undefined} timestamp */
const dayIn = (timestamp) => timestamp?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? null;

/**
 * When a review was written, in the shop's own words: the first date in its card, since a reply's comes later.
 * @param {FoundReview} review
 * @returns {string | null}
 */
export function dateOf({ element, companions = [], title, text }) {
  /** @param {Node} node @returns {string | null} */
  function search(node) {
    if (node instanceof Text) {
      const line = node.length > 2 && /\S/.test(node.data) ? tree.textOf(node).replace(SEPARATORS, "") : "";
      return line && isDate(line) && !OTHER_DATE.test(line) && line !== title && !text.includes(line) ? line : null;
    }
    if (!(node instanceof Element) || NON_TEXT.test(node.localName)) return null;
    if (node.localName !== "time") return first(tree.childrenOf(node));
    const shown = tree.textOf(node);
    return isDate(shown) ? shown : (dayIn(node.getAttribute("datetime")) ?? (shown.slice(0, LONGEST) || null));
  }

  /** @param {Node[]} nodes */
  function first(nodes) {
    for (const node of nodes) {
      const date = search(node);
      if (date) return date;
    }
    return null;
  }

  /** Judge.me, and shops that follow schema.org, keep the date in an attribute. */
  function declared() {
    const holder = element.querySelector("[itemprop=datePublished][content], [class*=timestamp][data-content]");
    return dayIn(holder?.getAttribute("content") ?? holder?.getAttribute("data-content"));
  }

  return first([element, ...companions]) ?? declared();
}
