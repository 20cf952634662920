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
