// Each product's reviews from the pages seen so far. `storage.session` is never written to disk, is emptied when the
// browser closes, and cannot be read by content scripts.

import { isSameProduct } from "../shared/same-product.js";
import { mergeReviews } from "../shared/same-review.js";

/** @import { KeptReview, ProductIdentity, ReviewSet } from "../shared/review-set.js" */
/** @typedef {{ key: string, isPrivate: boolean, around: string, product: ProductIdentity, size: number }} Entry */

const MOST_PRODUCTS = 30;
const MOST_REVIEWS = 300;
// In characters. Together these stay within the area's 10 MB in any script.
const LARGEST_SET = 400_000;
const LARGEST_TOTAL = 2_000_000;
const INDEX = "review sets";

/** Each change reads and then writes, so they take turns. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template Result @param {() => Promise<Result>} change */
function inTurn(change) {
  const result = queue.then(change, change);
  queue = result;
  return result;
}

/** @template Value @param {string} key @param {Value} otherwise @returns {Promise<Value>} */
const read = async (key, otherwise) => /** @type {Value} */ ((await chrome.storage.session.get(key))[key] ?? otherwise);

/** @returns {Promise<Entry[]>} The latest first. */
const readIndex = () => read(INDEX, []);

/**
 * The leading items that fit within a number and a size.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 * @param {number} largest
 * @param {(item: Item) => number} sizeOf
 */
function within(items, most, largest, sizeOf) {
  let size = 0;
  return items.slice(0, most).filter((item) => {
    size += sizeOf(item);
    return size <= largest;
  });
}

/** @param {Entry[]} before @param {Entry[]} after */
async function writeIndex(before, after) {
  const dropped = before.filter(({ key }) => !after.some((entry) => entry.key === key));
  await chrome.storage.session.remove(dropped.map(({ key }) => key));
  await chrome.storage.session.set({ [INDEX]: after });
}

/**
 * Adds to a product's set, and gives the whole set.
 * @param {chrome.runtime.MessageSender} sender
 * @param {ProductIdentity} product
 * @param {ReviewSet} found
 * @returns {Promise<ReviewSet>}
 */
export function add({ tab, frameId }, product, found) {
  const isPrivate = tab?.incognito ?? false;
  // A widget's frame may have the same address and title for every product.
  const around = frameId ? (tab?.url?.split("#")[0] ?? `tab ${tab?.id}`) : "";
  return inTurn(async () => {
    const index = await readIndex();
    const known = index.find(
      (entry) => entry.isPrivate === isPrivate && entry.around === around && isSameProduct(entry.product, product),
    );
    const key = known?.key ?? `reviews ${crypto.randomUUID()}`;
    const before = await read(key, /** @type {ReviewSet} */ ({ reviews: [], overall: null }));
    const sizeOf = (/** @type {KeptReview} */ review) => JSON.stringify(review).length;
    const reviews = within(mergeReviews(before.reviews, found.reviews), MOST_REVIEWS, LARGEST_SET, sizeOf);
    const keepsHistogram = before.overall?.lowShare != null && found.overall?.lowShare == null;
    const set = { reviews, overall: keepsHistogram ? before.overall : (found.overall ?? before.overall) };
    if (reviews.length === 0) return set;

    const entry = { key, isPrivate, around, product: known?.product ?? product, size: JSON.stringify(set).length };
    const latestFirst = [entry, ...index.filter((other) => other !== known)];
    await writeIndex(
      index,
      within(latestFirst, MOST_PRODUCTS, LARGEST_TOTAL, ({ size }) => size),
    );
    await chrome.storage.session.set({ [key]: set });
    return set;
  });
}

/** A private session ends with its last window, while the browser's goes on. */
export function forgetPrivate() {
  return inTurn(async () => {
    if ((await chrome.windows.getAll()).some(({ incognito }) => incognito)) return;
    const index = await readIndex();
    await writeIndex(
      index,
      index.filter(({ isPrivate }) => !isPrivate),
    );
  });
}
