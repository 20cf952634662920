// What a page's address says of its product, its sort and its page of reviews.

import { NAMES_SORT } from "./sort-controls.js";

const NAMES_PRODUCT = /^(id|pid|sku|asin|item|(product|item)[-_]?id|product)$/i;
const NAMES_PAGE = /page|offset|start|cursor|^p$/i;
const NAMES_FILTER = /filter|star|rating/i;

/**
 * The same for every page and sort of one product's reviews.
 * @param {URL | Location} address
 */
export function productIn({ origin, pathname, search, hash }) {
  // Amazon names the link that was followed after "/ref=".
  const path = pathname.replace(/\/ref=.*|\/(comment-)?page[-/]?\d+\/?$|\/$/, "");
  const route = /^#[!/]/.test(hash) ? hash.replace(/\?.*/, "") : "";
  return `${origin}${path}?${parametersIn(search, NAMES_PRODUCT)}${route}`;
}

/**
 * @param {string} search
 * @param {RegExp} names
 */
function parametersIn(search, names) {
  return [...new URLSearchParams(search)].filter(([name]) => names.test(name)).join("&");
}

/** @param {{ search: string }} address */
export const sortIn = ({ search }) => parametersIn(search, NAMES_SORT);

/**
 * Whether going from one address to the next picked a sort. The links of a pager or a filter often spell out the
 * default sort too, whereas a real sort starts again at the first page and leaves the filters as they are.
 * @param {{ search: string }} from
 * @param {{ search: string }} to
 */
export function picksSort(from, to) {
  if (sortIn(to) === "" || sortIn(to) === sortIn(from)) return false;
  if (sortIn(from) !== "") return true;
  const before = new URLSearchParams(from.search);
  return ![...new URLSearchParams(to.search)].some(
    ([name, value]) =>
      !NAMES_SORT.test(name) &&
      before.get(name) !== value &&
      (NAMES_PAGE.test(name)
        ? !/size|per/i.test(name) && !/^[01]?$/.test(value)
        : NAMES_FILTER.test(name) && !/^(all|$)/.test(value)),
  );
}
