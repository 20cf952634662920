import * as pageStyles from "./page-styles.js";
import * as tree from "./tree.js";

/** @import { PageRoot } from "./find/find-types.js" */

const SCORES = ["score", "category", "fixed"];
const OURS = [
  ...["badge", "bar", "problem"].map((name) => `reviewrank-${name}`),
  ...[...pageStyles.MARKS, ...SCORES].map((name) => `[data-reviewrank-${name}]`),
].join();

/**
 * A shop may copy reviews that we have ranked: by `innerHTML +=`, as a carousel's clones, or as a snapshot for the
 * back button. This takes the empty badges and the stale attributes off the copies.
 * @param {PageRoot[]} roots
 * @param {(element: HTMLElement) => boolean} isScored Whether we gave an element its score attributes.
 */
export function removeCopies(roots, isScored) {
  for (const element of tree.selectAll(roots, OURS)) {
    if (tree.isOurs(element) && !element.shadowRoot) element.remove();
    const marks = pageStyles.MARKS.filter((mark) => !pageStyles.get(mark).has(element));
    for (const name of isScored(element) ? marks : [...marks, ...SCORES])
      element.removeAttribute(`data-reviewrank-${name}`);
  }
}
