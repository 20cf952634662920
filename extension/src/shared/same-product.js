/** @import { ProductIdentity } from "./review-set.js" */

/**
 * Whether two pages give the same name, or one is titled as the reviews of the other.
 * @param {ProductIdentity} a
 * @param {ProductIdentity} b
 */
export function namesAgree(a, b) {
  const isIn = (/** @type {string} */ name, /** @type {string} */ title) =>
    name !== "" && ` ${title} `.includes(` ${name} `);
  return a.name === b.name || isIn(a.name, b.reviewsTitle) || isIn(b.name, a.reviewsTitle);
}

/**
 * Whether two addresses differ only in what chooses a page, a sort or a filter.
 * @param {ProductIdentity} a
 * @param {ProductIdentity} b
 */
export function addressesAgree(a, b) {
  if (a.origin !== b.origin) return false;
  if (a.id !== null || b.id !== null) return a.id === b.id;
  const conflict = Object.entries(a.parameters).some(([name, value]) => (b.parameters[name] ?? value) !== value);
  return !conflict && (a.path === b.path || (a.codes !== "" && a.codes === b.codes));
}

/**
 * It takes both the address and the name, which may be cut short where a site file's code agrees. A doubt keeps two
 * pages apart.
 * @param {ProductIdentity} a
 * @param {ProductIdentity} b
 */
export function isSameProduct(a, b) {
  if (!addressesAgree(a, b)) return false;
  const isCutShort = a.id !== null && (a.name.startsWith(b.name) || b.name.startsWith(a.name));
  return isCutShort || namesAgree(a, b);
}
