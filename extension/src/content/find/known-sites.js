import { SITES } from "virtual:sites";

/**
 * The site file of the shop at an address.
 * @param {URL | Location} address
 */
export function shopAt({ hostname }) {
  const isHere = (/** @type {string} */ host) =>
    host.startsWith("*.") ? `.${hostname}`.endsWith(host.slice(1)) : hostname === host;
  return SITES.find(({ hosts }) => hosts?.some(isHere)) ?? null;
}

/**
 * Whether the shop's site file says that an address, such as that of a search, never has reviews.
 * @param {URL | Location} address
 */
export const isNeverReviewed = (address) => shopAt(address)?.noReviewsAt?.test(address.pathname) ?? false;

/**
 * Whether a page is worth searching, as far as its site file can tell at a glance.
 * @param {Document} document
 * @param {URL | Location} address
 */
export function mayHaveReviews(document, address) {
  const signs = shopAt(address)?.reviewSigns;
  return !isNeverReviewed(address) && (!signs || document.querySelector(signs) !== null);
}
