import { SITES } from "virtual:sites";

/** @import { Site } from "./site-file.js" */

/** @param {Site} site */
export function isThisShop({ hosts = [] }) {
  const here = location.hostname;
  return hosts.some((host) => (host.startsWith("*.") ? `.${here}`.endsWith(host.slice(1)) : here === host));
}

/** Whether the shop's site file says that this address, such as that of a search, never has reviews. */
export function isNeverReviewed() {
  return SITES.find(isThisShop)?.noReviewsAt?.test(location.pathname) ?? false;
}
