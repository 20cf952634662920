// Which pages an entry of the `offSites` setting stands for. An entry is the host on which the shopper turned
// ReviewRank off, and it holds for that host's whole site.

import { SITES } from "virtual:sites";

/**
 * @param {string} host
 * @param {string} site
 */
const isWithin = (host, site) => `.${host}`.endsWith(`.${site}`);

/** @param {string} host */
const withoutPrefix = (host) => host.replace(/^(\*|www\d?|m)\.(?=.+\.)/, "");

/**
 * A known shop's domain, whatever country or language the host names. Any other host is a site of its own, with its
 * subdomains: `a.example.com` and `b.example.com` may be two shops on one platform.
 * @param {string} host
 */
export function siteOf(host) {
  const shops = SITES.flatMap(({ hosts = [] }) => hosts.map(withoutPrefix));
  return shops.find((shop) => isWithin(host, shop)) ?? withoutPrefix(host);
}

/**
 * The entries that turn ReviewRank off on `host`.
 * @param {string[]} offSites
 * @param {string} host
 */
export const covering = (offSites, host) => offSites.filter((entry) => isWithin(host, siteOf(entry)));

/**
 * @param {string[]} offSites
 * @param {string} host
 */
export const isOff = (offSites, host) => covering(offSites, host).length > 0;
