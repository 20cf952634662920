/**
 * Keeps the children of a container as they would stand had we never moved one. The shop's scripts do not know of our
 * order, so each change that they make is replayed on that list.
 * @param {Element | ShadowRoot} container
 */
function trackShopOrder(container) {
  const standing = () => [...container.childNodes].filter((node) => !isOurs(node));
  /** @type {Node[]} */
  let nodes = standing();
  const observer = new MutationObserver(replay);
  observer.observe(container, { childList: true });

  /** @param {MutationRecord[]} records */
  function replay(records) {
    for (const record of records) {
      const added = [...record.addedNodes].filter((node) => !isOurs(node));
      const removed = new Set(record.removedNodes);
      const replaced = removed.size > 0 ? nodes.findIndex((node) => removed.has(node)) : -1;
      if (replaced >= 0) nodes = nodes.filter((node) => !removed.has(node));
      if (added.length > 0) nodes.splice(replaced >= 0 ? replaced : placeOf(record), 0, ...added);
    }
  }

  /**
   * Frameworks insert before the node that comes next in their own order.
   * @param {MutationRecord} record
   */
  function placeOf({ previousSibling, nextSibling }) {
    if (!nextSibling) return nodes.length;
    const next = nodes.lastIndexOf(nextSibling);
    if (next >= 0) return next;
    return previousSibling ? nodes.indexOf(previousSibling) + 1 : 0; // It went in before our bar.
  }

  return {
    /** @returns {readonly Node[]} */
    nodes() {
      replay(observer.takeRecords());
      return nodes;
    },

    /** Call after moving nodes, so that the moves are not taken for the shop's. */
    forgetMoves: () => void observer.takeRecords(),

    stop: () => observer.disconnect(),
  };
}
