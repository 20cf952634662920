import * as tree from "../tree.js";
import { createBackOff } from "./back-off.js";
import { createRepeatFilter } from "./repeat-filter.js";

/** @import { FoundList, PageRoot } from "../find/find-types.js" */

/**
 * Calls `scan` when the page's reviews may have changed, and as seldom as possible otherwise. Changes that repeat
 * cause no scans, and no timer runs while the page is idle.
 * @param {(touched: boolean) => boolean} scan Is told whether known reviews were touched; returns whether any changed.
 * @param {AbortSignal} signal
 */
export function watchPage(scan, signal) {
  const MUCH_TEXT = 300;
  const SETTLING_MS = 350; // Tabs and expanders animate, and pictures come in bursts.
  // Each trigger has its own back-off, so that a ticker does not delay the reviews.
  const triggers = {
    touched: createBackOff(500),
    muchText: createBackOff(1000),
    littleText: createBackOff(4000),
    height: createBackOff(2000),
  };
  /** @type {Set<keyof typeof triggers>} */
  const pending = new Set();
  const repeats = createRepeatFilter();
  /** @type {Set<Node>} The elements that hold titles and bodies. */
  let texts = new Set();
  /** @type {Set<Node>} */
  let items = new Set();
  /** @type {Set<Node>} */
  let containers = new Set();
  let timer = 0;
  let clickTimer = 0;
  let dueAt = Infinity;
  let measured = false;
  let drawsInProgress = 0;

  const mutations = new MutationObserver(read);
  const sizes = new ResizeObserver(() => {
    if (repeats.hasNewHeight(document.documentElement) && measured && drawsInProgress === 0)
      schedule("height", SETTLING_MS);
    measured = true;
  });

  /** @param {Node} node Whether it is a badge or the bar, and the shop has removed it. */
  const isLost = (node) => tree.isOurs(node) && !node.isConnected && /** @type {Element} */ (node).shadowRoot !== null;

  /** @param {MutationRecord} record */
  function touchesReviews(record) {
    const { target, addedNodes, removedNodes } = record;
    if ([...removedNodes].some((node) => items.has(node) || isLost(node))) return true;
    const nodes = [...addedNodes, ...removedNodes];
    if (nodes.length > 0 && nodes.every(tree.isOurs)) return false;
    if (containers.has(target) && repeats.newTextLength(record) !== null) return true;
    return [target, ...tree.ancestorsOf(target)].some((node) => texts.has(node));
  }

  /** @param {MutationRecord[]} records */
  function removesReviews(records) {
    return records.some(({ removedNodes }) => removedNodes.length > 0) && [...texts].some((node) => !node.isConnected);
  }

  /** @param {MutationRecord[]} records */
  function read(records) {
    if (pending.has("touched")) return;
    if (items.size > 0 && (records.some(touchesReviews) || removesReviews(records))) {
      // A list that the shop has drawn anew would otherwise be painted once in the shop's order.
      if (triggers.touched.wait() === 0)
        requestAnimationFrame(() => pending.has("touched") && !signal.aborted && scanNow());
      return schedule("touched");
    }
    let length = 0;
    for (const record of records) {
      length += repeats.newTextLength(record) ?? 0;
      if (length >= MUCH_TEXT) return schedule("muchText");
    }
    if (length > 0) schedule("littleText");
  }

  /**
   * @param {keyof typeof triggers} trigger
   * @param {number} atLeast The shortest wait, in milliseconds.
   */
  function schedule(trigger, atLeast = 0) {
    pending.add(trigger);
    scanIn(Math.max(atLeast, triggers[trigger].wait()));
  }

  /** @param {number} wait */
  function scanIn(wait) {
    if (performance.now() + wait >= dueAt) return;
    dueAt = performance.now() + wait;
    clearTimeout(timer);
    timer = setTimeout(scanNow, wait);
  }

  function scanNow() {
    read(mutations.takeRecords());
    clearTimeout(timer);
    dueAt = Infinity;
    const causes = [...pending];
    pending.clear();
    if (scan(causes.includes("touched"))) resetBackOff();
    else for (const trigger of causes) triggers[trigger].miss();
  }

  function resetBackOff() {
    repeats.forget();
    for (const backOff of Object.values(triggers)) backOff.reset();
  }

  /**
   * A click may reveal reviews through a style change, which the mutation observer does not report.
   * @param {Event} event
   */
  function afterClick(event) {
    if (!event.isTrusted || event.composedPath().some((target) => target instanceof Node && tree.isOurs(target)))
      return;
    resetBackOff();
    clearTimeout(clickTimer);
    clickTimer = setTimeout(scanNow, SETTLING_MS);
  }

  /**
   * Scrolling may load reviews into a new shadow root, which is not observed yet.
   * @param {Event} event
   */
  function afterScroll({ target }) {
    if (repeats.hasNewHeight(target instanceof Element ? target : document.documentElement))
      schedule("height", SETTLING_MS);
  }

  addEventListener("click", afterClick, { capture: true, signal });
  addEventListener("scrollend", afterScroll, { capture: true, signal });
  signal.addEventListener("abort", () => {
    mutations.disconnect();
    sizes.disconnect();
    clearTimeout(timer);
    clearTimeout(clickTimer);
  });
  scanIn(0);

  return {
    /**
     * @param {PageRoot[]} roots
     * @param {FoundList[]} lists
     */
    follow(roots, lists) {
      mutations.disconnect();
      for (const root of roots) mutations.observe(root, { childList: true, characterData: true, subtree: true });
      sizes.observe(document.body ?? document.documentElement);
      const reviews = lists.flatMap((list) => list.reviews);
      texts = new Set(reviews.flatMap(({ textElements }) => textElements));
      items = new Set(reviews.map(({ element }) => element));
      containers = new Set(lists.map(({ container }) => container));
    },

    /** Scans at once if the reviews have been touched since the last scan, and returns whether it did. */
    catchUp() {
      read(mutations.takeRecords());
      if (!pending.has("touched")) return false;
      scanNow();
      return true;
    },

    /**
     * Call after changing the page, so that the changes, and the height that they add, are not taken for the shop's.
     * @param {Promise<void>} [finished]
     */
    async forgetChanges(finished) {
      mutations.takeRecords();
      if (!finished) return;
      drawsInProgress++;
      await finished;
      requestAnimationFrame(() => setTimeout(() => drawsInProgress--));
    },

    scanSoon: () => schedule("touched"),
  };
}
