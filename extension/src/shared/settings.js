// The shopper's settings, shared by the background, the pages of the extension and the content scripts.

/** @typedef {"helpfulness" | "information" | "shop"} Sort */

/**
 * Each is stored under its own key in `storage.local`.
 * @typedef {object} Settings
 * @property {number} port
 * @property {Sort} sort
 * @property {boolean} fold Whether low-scoring reviews are folded away.
 * @property {string[]} offSites Host names on which ReviewRank is turned off.
 */

/** @type {Readonly<Settings>} */
export const defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };

/**
 * A value that this version does not understand reads as the default, and stays stored for the version that does.
 * @returns {Promise<Settings>}
 */
export async function read() {
  /** @type {Settings} */
  const { port, sort, fold, offSites } = await chrome.storage.local.get(defaults);
  return {
    port: Number.isInteger(port) && port > 0 && port < 65536 ? port : defaults.port,
    sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
    fold: typeof fold === "boolean" ? fold : defaults.fold,
    offSites: Array.isArray(offSites) ? offSites : defaults.offSites,
  };
}

/** @param {Partial<Settings>} changes */
export function write(changes) {
  return chrome.storage.local.set(changes);
}

/** @param {(current: Settings) => void} listener Gets all the settings whenever one of them changes. */
export function watch(listener) {
  chrome.storage.local.onChanged.addListener(async () => listener(await read()));
}
