/**
 * The shops and widgets known by name. Each file in `content/sites` adds one.
 * @type {Site[]}
 */
const SITES = [];

/** @param {Site} site */
function isThisShop({ hosts = [] }) {
  const here = location.hostname;
  return hosts.some((host) => (host.startsWith("*.") ? `.${here}`.endsWith(host.slice(1)) : here === host));
}

/** Whether the shop's site file says that this address, such as that of a search, never has reviews. */
function isNeverReviewed() {
  return SITES.find(isThisShop)?.noReviewsAt?.test(location.pathname) ?? false;
}
