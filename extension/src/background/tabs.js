// Asks the content scripts in a tab for their status.

import * as access from "./access.js";

/** @import { ContentMessage, TabReport, TabStatus } from "../shared/messages.js" */

const TOP = { frameId: 0 };

/**
 * @param {number} tabId
 * @param {ContentMessage} message
 * @param {{ frameId?: number }} frame Without an id, the first frame to reply gives the answer.
 */
const ask = (tabId, message, frame = {}) => chrome.tabs.sendMessage(tabId, message, frame).catch(() => undefined);

/**
 * What the popup shows for a tab. ReviewRank is run there first if it is not there yet.
 * @param {number} tabId
 * @returns {Promise<TabReport | null>}
 */
export async function report(tabId) {
  // This is refused on the browser's own pages, which then give no answer below.
  await access.runOnce(tabId).catch(() => undefined);
  /** @type {TabStatus | undefined} */
  const top = await ask(tabId, { type: "tab-status" }, TOP);
  if (!top) return null;
  const { site } = top;
  /** @type {TabStatus | undefined} */
  const widget = await ask(tabId, { type: "frame-status", site });
  const status = top.state === "no-reviews" ? (widget ?? top) : top;
  return { ...status, site, access: await access.levelFor(site), origin: `*://${site}/*` };
}

/**
 * The manifest names some widgets' frames, which does not make every shop that embeds one a named shop.
 * @param {number} tabId
 * @param {string | null} presumed The shop's host as the frame sees it. The top page may not have loaded yet.
 * @returns {Promise<string | null>} The shop around a frame, if ReviewRank runs there.
 */
export async function siteAround(tabId, presumed) {
  if (presumed && (await access.levelFor(presumed)) !== "once") return presumed;
  return (await ask(tabId, { type: "tab-status" }, TOP))?.site ?? null;
}
