/** Tells what a page has not shown before from its clocks, carousels and animations, which repeat themselves. */
function createNews() {
  const REMEMBERED = 200;
  /** @type {WeakMap<Node, Set<string>>} */
  let shown = new WeakMap();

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

  /** @param {Node} node */
  function textOf(node) {
    if (isOurs(node) || node instanceof Comment || /^(SCRIPT|STYLE)$/.test(node.nodeName)) return "";
    return `${node.textContent}${node instanceof Element ? (node.shadowRoot?.textContent ?? "") : ""}`;
  }

  return {
    /** @param {MutationRecord} record The length of the text that it brings, unless its target has shown that before. */
    textIn({ type, target, addedNodes }) {
      const nodes = type === "characterData" ? [target] : [...addedNodes];
      const text = nodes.map(textOf).join("").trim();
      // A short text that differs only in its digits is a clock or a counter.
      const gist = text.length < 60 ? text.replace(/\d+/g, "0") : text.length + text.slice(0, 200);
      return text && isNews(target, gist) ? text.length : 0;
    },

    /** @param {Element} box Whether what it holds has a height that it has not had before. */
    hasNewHeight: (box) => isNews(box, `height ${box.scrollHeight}`),

    forget() {
      shown = new WeakMap();
    },
  };
}
