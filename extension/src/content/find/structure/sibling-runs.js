import * as tree from "../../tree.js";
import * as stats from "../stats.js";

/**
 * For reviews that have no element of their own, but follow one another as runs of siblings: a heading, stars and
 * paragraphs; `dt` and `dd`; two rows of a table.
 * @param {Element[]} seeds One sibling from each review, the same in each.
 * @returns {Element[][] | null}
 */
export function siblingRuns(seeds) {
  const LONGEST_RUN = 20;
  const parent = seeds[0].parentNode;
  if (!parent || seeds.some((seed) => seed.parentNode !== parent)) return null;
  const siblings = [...parent.children].filter((child) => !tree.isOurs(child));
  const places = new Map(siblings.map((sibling, place) => [sibling, place]));
  const at = seeds.map((seed) => places.get(seed) ?? 0);
  const strides = at.slice(1).map((place, i) => place - at[i]);
  if (strides.some((stride) => stride > LONGEST_RUN) || stats.share(strides, (stride) => stride > 1) < 0.7) return null;

  const names = siblings.map(tree.nameOf);
  // A review starts as far before its seed as the first review looks like the others.
  const startsAt = (/** @type {number} */ back) =>
    back < Math.min(...strides) &&
    siblings[at[0] - back]?.localName !== "hr" &&
    at.every((place) => names[place - back] === names[at[0] - back]);
  let before = 0;
  while (startsAt(before + 1)) before++;

  const starts = at.map((place) => place - before);
  const last = starts[starts.length - 1];
  const usual = new Set(names.slice(starts[0], last));
  let end = last + before + 1;
  const longest = siblings[end]?.localName === "p" ? LONGEST_RUN : Math.max(...strides);
  while (end < last + longest && usual.has(names[end])) end++;
  // Horizontal rules between the reviews stay where they are.
  return starts.map((start, i) =>
    siblings.slice(start, starts[i + 1] ?? end).filter(({ localName }) => localName !== "hr"),
  );
}
