import * as tree from "../tree.js";

/** Tells what a page has not shown before from its clocks, carousels and animations, which repeat themselves. */
export function createNews() {
  const REMEMBERED = 200;
  const ENOUGH = 2000;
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
    if (tree.isOurs(node) || node instanceof Comment || /^(SCRIPT|STYLE)$/.test(node.nodeName)) return "";
    return `${node.textContent}${node instanceof Element ? (node.shadowRoot?.textContent ?? "") : ""}`;
  }

  /**
   * @param {MutationRecord} record
   * @returns {number | null} How much text it brings, or null if its target has been brought the same before.
   */
  function inChange({ type, target, addedNodes }) {
    const nodes = type === "characterData" ? [target] : [...addedNodes];
    let text = "";
    for (const node of nodes) if (text.length < ENOUGH) text += textOf(node).trim();
    // A short text that differs only in its digits is a clock or a counter.
    const gist = text.length < 60 ? text.replace(/\d+/g, "0") : `${text.length} ${text.slice(0, 200)}`;
    return isNews(target, `${nodes.length} ${gist}`) ? text.length : null;
  }

  return {
    inChange,

    /** @param {Element} box Whether what it holds has a height that it has not had before. */
    hasNewHeight: (box) => isNews(box, `height ${box.scrollHeight}`),

    forget() {
      shown = new WeakMap();
    },
  };
}
