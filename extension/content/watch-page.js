/**
 * Calls `look` when the page may have other reviews than before, and as seldom as possible otherwise. Clocks, carousels
 * and animations cause no looks once they start to repeat themselves, and no timer runs while the page is still.
 * @param {() => boolean} look Returns whether the reviews had changed.
 * @param {AbortSignal} signal
 */
function watchPage(look, signal) {
  const MUCH_TEXT = 300;
  const REMEMBERED = 200;
  const AFTER_CLICK_MS = 350; // Tabs and expanders animate.
  // Each kind of sign backs off by itself, so that a ticker does not delay the reviews.
  const signs = { reviews: createBackOff(500), much: createBackOff(1000), little: createBackOff(8000) };
  /** @type {Set<keyof typeof signs>} */
  const raised = new Set();
  /** @type {Set<Node>} The containers, and the elements that hold titles and bodies. */
  let watched = new Set();
  /** @type {WeakMap<Node, Set<string>>} What each node has shown since the reviews last changed. */
  let shown = new WeakMap();
  let timer = 0;
  let dueAt = Infinity;

  const mutations = new MutationObserver(read);
  // Reviews that are revealed by a style, or drawn in a new shadow root, show only in the page's height.
  let measured = false;
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    if (isNews(document, String(Math.round(contentRect.height))) && measured) raise("much");
    measured = true;
  });

  /**
   * @param {Node} node
   * @param {string} content
   */
  function isNews(node, content) {
    const earlier = shown.get(node) ?? new Set();
    if (earlier.has(content)) return false;
    if (earlier.size === REMEMBERED) earlier.clear();
    shown.set(node, earlier.add(content));
    return true;
  }

  /** @param {MutationRecord} record */
  function touchesReviews({ target, addedNodes, removedNodes }) {
    if ([...removedNodes].some((node) => isOurs(node) && !node.isConnected)) return true;
    const nodes = [...addedNodes, ...removedNodes];
    if (nodes.length > 0 && nodes.every(isOurs)) return false;
    if (watched.has(target)) return true;
    for (let node = target.parentNode; node; node = node.parentNode) if (texts.has(node)) return true;
    return false;
  }

  /** @param {MutationRecord} record The length of the text that it brings, unless its target has shown that before. */
  function newText({ type, target, addedNodes }) {
    const nodes = type === "characterData" ? [target] : [...addedNodes];
    const text = nodes.map(textOf).join("").trim();
    // A short text that differs only in its digits is a clock or a counter.
    const gist = text.length < 60 ? text.replace(/\d+/g, "0") : text.length + text.slice(0, 200);
    return text && isNews(target, gist) ? text.length : 0;
  }

  /** @param {Node} node */
  function textOf(node) {
    if (isOurs(node) || node instanceof Comment || /^(SCRIPT|STYLE)$/.test(node.nodeName)) return "";
    return `${node.textContent}${node instanceof Element ? (node.shadowRoot?.textContent ?? "") : ""}`;
  }

  /** @param {MutationRecord[]} records */
  function read(records) {
    if (raised.has("reviews")) return;
    const removes = records.some((record) => record.removedNodes.length > 0);
    if (
      watched.size > 0 &&
      (records.some(touchesReviews) || (removes && [...watched].some((node) => !node.isConnected)))
    ) {
      raise("reviews");
      return;
    }
    const length = records.reduce((sum, record) => sum + newText(record), 0);
    if (length > 0) raise(length < MUCH_TEXT ? "little" : "much");
  }

  /** @param {keyof typeof signs} sign */
  function raise(sign) {
    raised.add(sign);
    lookIn(signs[sign].wait());
  }

  /** @param {number} wait */
  function lookIn(wait) {
    if (performance.now() + wait >= dueAt) return;
    dueAt = performance.now() + wait;
    clearTimeout(timer);
    timer = setTimeout(lookNow, wait);
  }

  function lookNow() {
    clearTimeout(timer);
    dueAt = Infinity;
    const causes = [...raised];
    raised.clear();
    if (look()) {
      shown = new WeakMap();
      for (const backOff of Object.values(signs)) backOff.reset();
    } else for (const sign of causes) signs[sign].miss();
  }

  /** @type {Set<Node>} */
  let texts = new Set();

  /** @param {Event} event */
  function afterClick(event) {
    if (!event.isTrusted || event.composedPath().some((target) => target instanceof Node && isOurs(target))) return;
    for (const backOff of Object.values(signs)) backOff.reset();
    clearTimeout(clickTimer);
    clickTimer = setTimeout(lookNow, AFTER_CLICK_MS);
  }
  let clickTimer = 0;

  addEventListener("click", afterClick, { capture: true, signal });
  sizes.observe(document.body ?? document.documentElement);
  signal.addEventListener("abort", () => {
    mutations.disconnect();
    sizes.disconnect();
    clearTimeout(timer);
    clearTimeout(clickTimer);
  });
  lookIn(0);

  return {
    /**
     * @param {(Document | ShadowRoot)[]} roots
     * @param {FoundList[]} lists
     */
    follow(roots, lists) {
      mutations.disconnect();
      for (const root of roots) mutations.observe(root, { childList: true, characterData: true, subtree: true });
      texts = new Set(lists.flatMap(({ reviews }) => reviews.flatMap(({ textElements }) => textElements)));
      watched = new Set([...texts, ...lists.map(({ container }) => container)]);
    },

    /** Looks at once if the reviews have been touched since the last look, and returns whether it did. */
    catchUp() {
      read(mutations.takeRecords());
      if (!raised.has("reviews")) return false;
      lookNow();
      return true;
    },

    /** Call after changing the page, so that the changes are not taken for the shop's. */
    forgetChanges: () => void mutations.takeRecords(),

    lookSoon: () => raise("reviews"),
  };
}
