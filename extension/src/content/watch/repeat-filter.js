import * as tree from "../tree.js";

/** Filters out page changes that repeat, such as those of clocks, carousels and animations. */
export function createRepeatFilter() {
  const MOST_REMEMBERED = 200;
  const LONGEST_TEXT = 2000;
  /** @type {WeakMap<Node, Set<string>>} */
  let shown = new WeakMap();

  /**
   * @param {Node} node
   * @param {string} content
   */
  function isNew(node, content) {
    const earlier = shown.get(node) ?? new Set();
    if (earlier.has(content)) return false;
    if (earlier.size === MOST_REMEMBERED) earlier.clear();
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
   * @returns {number | null} The length of the added text, or null if the target has had the same change before.
   */
  function newTextLength({ type, target, addedNodes }) {
    const nodes = type === "characterData" ? [target] : [...addedNodes];
    let text = "";
    for (const node of nodes) if (text.length < LONGEST_TEXT) text += textOf(node).trim();
    // A short text that differs only in its digits is a clock or a counter.
    const signature = text.length < 60 ? text.replace(/\d+/g, "0") : `${text.length} ${text.slice(0, 200)}`;
    return isNew(target, `${nodes.length} ${signature}`) ? text.length : null;
  }

  return {
    newTextLength,

    /**
     * Whether a box's content has a height that it has not had before. A page shorter than the window grows with no
     * change in its `scrollHeight`.
     * @param {Element} box
     */
    hasNewHeight: (box) => isNew(box, `height ${box.scrollHeight} ${box.getBoundingClientRect().height}`),

    forget() {
      shown = new WeakMap();
    },
  };
}
