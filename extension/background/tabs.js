/**
 * What the popup shows for a tab. ReviewRank is run there first if it is not there yet.
 * @param {number} tabId
 * @returns {Promise<TabReport | null>}
 */
async function reportOnTab(tabId) {
  /**
   * @param {boolean} onlyWithReviews
   * @param {{ frameId?: number }} frame
   * @returns {Promise<TabStatus | undefined>}
   */
  const ask = (onlyWithReviews, frame) =>
    chrome.tabs.sendMessage(tabId, { type: "tab-status", onlyWithReviews }, frame).catch(() => undefined);

  // This is refused on the browser's own pages, which then give no answer below.
  await access.runOnce(tabId).catch(() => undefined);
  const [top, withReviews] = await Promise.all([ask(false, { frameId: 0 }), ask(true, {})]);
  if (!top) return null;
  const { site } = top;
  return { ...(withReviews ?? top), site, access: await access.of(site), origin: `*://${site}/*` };
}
