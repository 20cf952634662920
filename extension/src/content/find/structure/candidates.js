import * as tree from "../../tree.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";

/** @import { Scope } from "../find-types.js" */

/**
 * The seeds from which lists are searched for: elements with a date, and those with a sentence. This runs on every
 * page, so it is one pass over the text.
 * @param {Scope[]} roots
 */
export function findSeeds(roots) {
  const SHORTEST_DATE = 2;
  const SHORTEST_SENTENCE = 24;
  const LONGEST_WITH_INDENTATION = 250;
  const NEVER_IN = "head, script, style, noscript, nav, select, [role=navigation], [role=menu]";
  /** @type {Element[]} */
  const dates = tree.selectAll(roots, "time, [datetime]");
  /** @type {Element[]} */
  const sentences = [];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const { length } = /** @type {Text} */ (node);
      // Reading the text of a large script would copy it.
      if (length < SHORTEST_DATE || (length > LONGEST_WITH_INDENTATION && node.parentNode?.nodeName === "SCRIPT"))
        continue;
      const text = /** @type {Text} */ (node).data.trim();
      if (text.length < SHORTEST_DATE || !node.parentElement) continue;
      if (isDate(text)) dates.push(node.parentElement);
      else if (
        text.length >= SHORTEST_SENTENCE / 2 &&
        wording.lengthOf(text) >= SHORTEST_SENTENCE &&
        wording.isProse(text)
      ) {
        sentences.push(node.parentElement);
      }
    }
  }
  return {
    dates: [...new Set(dates)].filter((seed) => !seed.closest(NEVER_IN)),
    sentences: [...new Set(sentences)].filter((seed) => !seed.closest(`a[href], button, h1, h2, ${NEVER_IN}`)),
  };
}

/**
 * The seeds and every element around them.
 * @param {Element[]} seeds
 */
export function withAncestors(seeds) {
  /** @type {Set<Element>} */
  const all = new Set();
  for (const seed of seeds) {
    for (let up = /** @type {Element | null} */ (seed); up && !all.has(up); up = tree.parentOf(up)) all.add(up);
  }
  return all;
}

/**
 * Groups seeds by their tag path, since seeds with the same path play the same part in their items. Each level at which
 * a group's ancestors merge is a candidate list.
 * @param {Element[]} seeds
 * @returns {Element[][][]} For each group of seeds, the items of its candidate lists, innermost first. A seed
 *   with a unique path is a list of one.
 */
export function candidateLists(seeds) {
  /** @type {Map<Element, string>} */
  const paths = new Map();

  /** @param {Element | null} element @returns {string} */
  function pathOf(element) {
    if (!element) return "";
    const path = paths.get(element) ?? `${pathOf(tree.parentOf(element))} ${element.localName}`;
    paths.set(element, path);
    return path;
  }

  /** @param {Element[]} group */
  function levelsOf(group) {
    const levels = [];
    for (let level = group; level.length > 1; ) {
      const parents = [...new Set(level.map((element) => /** @type {Element} */ (tree.parentOf(element))))];
      if (parents.length < level.length) levels.push(level);
      level = parents;
    }
    return levels.length > 0 ? levels : [group];
  }

  return [...Map.groupBy(seeds, pathOf).values()].sort((a, b) => b.length - a.length).map(levelsOf);
}
