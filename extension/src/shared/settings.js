// The shopper's settings, shared by the background, the pages of the extension and the content scripts.

import BLOCKED_PORTS from "./blocked-ports.json" with { type: "json" };

/** @typedef {"helpfulness" | "information" | "shop"} Sort */

/**
 * Each is stored under its own key in `storage.local`.
 * @typedef {object} Settings
 * @property {number} port
 * @property {Sort} sort
 * @property {boolean} fold Whether low-scoring reviews are folded away.
 * @property {string[]} offSites Hosts on which ReviewRank was turned off. off-sites.js says how far each reaches.
 */

/** @type {Readonly<Settings>} */
export const defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };

/**
 * Whether it is one of the Fetch standard's "bad ports", to which a browser refuses to connect.
 * @param {number} port
 */
export const isBlocked = (port) => BLOCKED_PORTS.includes(port);

/**
 * The port to use for a stored one. Version 0.1 also stored ports that can never work.
 * @param {unknown} stored
 */
export function usablePort(stored) {
  if (typeof stored !== "number" || !Number.isInteger(stored) || stored < 1 || stored > 65535) return defaults.port;
  const chromiumAllows = [4190, 6679].includes(stored) && chrome.runtime.getURL("").startsWith("chrome-extension:");
  return isBlocked(stored) && !chromiumAllows ? defaults.port : stored;
}

/**
 * A value that this version does not understand reads as the default, and stays stored for the version that does.
 * @returns {Promise<Settings>}
 */
export async function read() {
  /** @type {Settings} */
  const { port, sort, fold, offSites } = await chrome.storage.local.get(defaults);
  return {
    port: usablePort(port),
    sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
    fold: typeof fold === "boolean" ? fold : defaults.fold,
    offSites: Array.isArray(offSites) ? offSites.filter((site) => typeof site === "string") : defaults.offSites,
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
