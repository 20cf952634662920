// The few numbers that a tab's pages leave for their next load. `storage.session` is never written to disk.

/** @typedef {[key: number, value: number[]][]} Entries The latest last. */

const MOST_ENTRIES = 50;
/** Each change reads and then writes, so they take turns. */
let queue = Promise.resolve();

/**
 * @param {number} tabId
 * @returns {Promise<Entries>}
 */
async function entriesOf(tabId) {
  /** @type {Record<string, Entries>} */
  const stored = await chrome.storage.session.get(`tab ${tabId}`);
  return stored[`tab ${tabId}`] ?? [];
}

/**
 * @param {number} tabId
 * @param {number} key
 * @param {number[] | null} value Null forgets it.
 */
export function remember(tabId, key, value) {
  async function write() {
    const entries = (await entriesOf(tabId)).filter(([other]) => other !== key);
    if (value) entries.push([key, value]);
    await chrome.storage.session.set({ [`tab ${tabId}`]: entries.slice(-MOST_ENTRIES) });
  }
  queue = queue.then(write, write);
  return queue;
}

/**
 * @param {number} tabId
 * @param {number} key
 */
export async function recall(tabId, key) {
  await Promise.allSettled([queue]);
  return new Map(await entriesOf(tabId)).get(key) ?? null;
}

/** @param {number} tabId */
export const forget = (tabId) => chrome.storage.session.remove(`tab ${tabId}`);
