import * as tree from "../tree.js";
import * as clicks from "../watch/clicks.js";

/**
 * Keeps the children of a container as they would stand had we never moved one. The shop's scripts do not know of our
 * order, so each change that they make is replayed on that list.
 * @param {Element | ShadowRoot} container
 */
export function trackShopOrder(container) {
  /** @type {Node[]} */
  let nodes = [...container.childNodes].filter((node) => !tree.isOurs(node));
  /** @type {Set<Node>} What the shop has put in since our last moves, and so perhaps beside the wrong review. */
  const arrivals = new Set();
  /** @type {Set<Node>} What it has taken out since `takeMoved` was last called. */
  const departures = new Set();
  /** @type {WeakSet<Node>} What it has put straight after a child in answer to a click there, such as its comments. */
  const sequels = new WeakSet();
  const observer = new MutationObserver(replay);
  observer.observe(container, { childList: true });

  /** @param {Node} node Whether it is an element, and not just one more of those that the list is made of. */
  function isNewKind(node) {
    if (!(node instanceof Element)) return false;
    const name = tree.nameOf(node);
    return !nodes.some((other) => other instanceof Element && !sequels.has(other) && tree.nameOf(other) === name);
  }

  /** @param {MutationRecord[]} records */
  function replay(records) {
    const clicked = clicks.recent().find((node) => node.parentNode === container);
    for (const record of records) {
      const added = [...record.addedNodes].filter((node) => !tree.isOurs(node));
      const removed = new Set(record.removedNodes);
      const replaced = removed.size > 0 ? nodes.findIndex((node) => removed.has(node)) : -1;
      if (replaced >= 0) nodes = nodes.filter((node) => !removed.has(node));
      for (const node of removed) departures.add(node);
      if (added.length === 0) continue;
      const place = replaced >= 0 ? replaced : placeOf(record, clicked);
      const isSequel = clicked && nodes[place - 1] === clicked && added.some(isNewKind);
      nodes.splice(place, 0, ...added);
      for (const node of added) {
        arrivals.add(node);
        if (isSequel) sequels.add(node);
      }
    }
  }

  /**
   * Frameworks insert before the node that comes next in their own order, and other scripts after the one clicked.
   * @param {MutationRecord} record
   * @param {Node | undefined} clicked
   */
  function placeOf({ addedNodes, previousSibling, nextSibling }, clicked) {
    const afterPrevious = () => (previousSibling ? nodes.indexOf(previousSibling) + 1 : 0);
    if (previousSibling === clicked && [...addedNodes].some(isNewKind)) return afterPrevious();
    if (!nextSibling) return nodes.length;
    const next = nodes.lastIndexOf(nextSibling);
    return next >= 0 ? next : afterPrevious(); // It went in before our bar.
  }

  return {
    /** @returns {readonly Node[]} */
    nodes() {
      replay(observer.takeRecords());
      return nodes;
    },

    /** The nodes that the shop has taken out and put back since the last call. */
    takeMoved() {
      const moved = arrivals.intersection(departures);
      departures.clear();
      return moved;
    },

    /** @param {Node} node */
    hasJustArrived: (node) => arrivals.has(node),

    /** @param {Node} node */
    isSequel: (node) => sequels.has(node),

    /** Call after moving nodes, so that the moves are not taken for the shop's. */
    forgetMoves() {
      observer.takeRecords();
      arrivals.clear();
    },

    stop: () => observer.disconnect(),
  };
}
