import * as tree from "../tree.js";
import { createBackOff } from "./back-off.js";
import { createNews } from "./repeat-filter.js";

/** @import { FoundList, PageRoot } from "../find/find-types.js" */

/**
 * Calls `look` when the page may have other reviews than before, and as seldom as possible otherwise. What repeats
 * itself causes no looks, and no timer runs while the page is still.
 * @param {(touched: boolean) => boolean} look Is told whether known reviews were touched; returns whether any changed.
 * @param {AbortSignal} signal
 */
export function watchPage(look, signal) {
  const MUCH_TEXT = 300;
  const SETTLING_MS = 350; // Tabs and expanders animate, and pictures come in bursts.
  // Each kind of sign backs off by itself, so that a ticker does not delay the reviews.
  const signs = {
    touched: createBackOff(500),
    muchText: createBackOff(1000),
    littleText: createBackOff(4000),
    height: createBackOff(2000),
  };
  /** @type {Set<keyof typeof signs>} */
  const raised = new Set();
  const news = createNews();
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
  let drawings = 0;

  const mutations = new MutationObserver(read);
  const sizes = new ResizeObserver(() => {
    if (news.hasNewHeight(document.documentElement) && measured && drawings === 0) raise("height", SETTLING_MS);
    measured = true;
  });

  /** @param {MutationRecord} record */
  function touchesReviews(record) {
    const { target, addedNodes, removedNodes } = record;
    if ([...removedNodes].some((node) => items.has(node) || (tree.isOurs(node) && !node.isConnected))) return true;
    const nodes = [...addedNodes, ...removedNodes];
    if (nodes.length > 0 && nodes.every(tree.isOurs)) return false;
    if (containers.has(target) && news.inChange(record) !== null) return true;
    return [target, ...tree.ancestorsOf(target)].some((node) => texts.has(node));
  }

  /** @param {MutationRecord[]} records */
  function removesReviews(records) {
    return records.some(({ removedNodes }) => removedNodes.length > 0) && [...texts].some((node) => !node.isConnected);
  }

  /** @param {MutationRecord[]} records */
  function read(records) {
    if (raised.has("touched")) return;
    if (items.size > 0 && (records.some(touchesReviews) || removesReviews(records))) return raise("touched");
    let length = 0;
    for (const record of records) {
      length += news.inChange(record) ?? 0;
      if (length >= MUCH_TEXT) return raise("muchText");
    }
    if (length > 0) raise("littleText");
  }

  /**
   * @param {keyof typeof signs} sign
   * @param {number} atLeast The shortest wait, in milliseconds.
   */
  function raise(sign, atLeast = 0) {
    raised.add(sign);
    lookIn(Math.max(atLeast, signs[sign].wait()));
  }

  /** @param {number} wait */
  function lookIn(wait) {
    if (performance.now() + wait >= dueAt) return;
    dueAt = performance.now() + wait;
    clearTimeout(timer);
    timer = setTimeout(lookNow, wait);
  }

  function lookNow() {
    read(mutations.takeRecords());
    clearTimeout(timer);
    dueAt = Infinity;
    const causes = [...raised];
    raised.clear();
    if (look(causes.includes("touched"))) startAfresh();
    else for (const sign of causes) signs[sign].miss();
  }

  function startAfresh() {
    news.forget();
    for (const backOff of Object.values(signs)) backOff.reset();
  }

  /** @param {Event} event Reviews that a click reveals by a style show in no mutation that we hear of. */
  function afterClick(event) {
    if (!event.isTrusted || event.composedPath().some((target) => target instanceof Node && tree.isOurs(target)))
      return;
    startAfresh();
    clearTimeout(clickTimer);
    clickTimer = setTimeout(lookNow, SETTLING_MS);
  }

  /** @param {Event} event Nor do those in a new shadow root, which may be in a box that scrolls by itself. */
  function afterScroll({ target }) {
    if (news.hasNewHeight(target instanceof Element ? target : document.documentElement)) raise("height", SETTLING_MS);
  }

  addEventListener("click", afterClick, { capture: true, signal });
  addEventListener("scrollend", afterScroll, { capture: true, signal });
  signal.addEventListener("abort", () => {
    mutations.disconnect();
    sizes.disconnect();
    clearTimeout(timer);
    clearTimeout(clickTimer);
  });
  lookIn(0);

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

    /** Looks at once if the reviews have been touched since the last look, and returns whether it did. */
    catchUp() {
      read(mutations.takeRecords());
      if (!raised.has("touched")) return false;
      lookNow();
      return true;
    },

    /**
     * Call after changing the page, so that the changes, and the height that they add, are not taken for the shop's.
     * @param {Promise<void>} [finished]
     */
    async forgetChanges(finished) {
      mutations.takeRecords();
      if (!finished) return;
      drawings++;
      await finished;
      requestAnimationFrame(() => setTimeout(() => drawings--));
    },

    lookSoon: () => raise("touched"),
  };
}
