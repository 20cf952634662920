import * as tree from "../../tree.js";
import * as tally from "../stats.js";

/**
 * For reviews that have no element of their own, but follow one another as runs of siblings: a heading, stars and
 * paragraphs; `dt` and `dd`; two rows of a table.
 * @param {Element[]} leads One sibling from each review, the same in each.
 * @returns {Element[][] | null}
 */
export function flatRuns(leads) {
  const LONGEST_RUN = 20;
  const parent = leads[0].parentNode;
  if (!parent || leads.some((lead) => lead.parentNode !== parent)) return null;
  const siblings = [...parent.children].filter((child) => !tree.isOurs(child));
  const places = new Map(siblings.map((sibling, place) => [sibling, place]));
  const at = leads.map((lead) => places.get(lead) ?? 0);
  const strides = at.slice(1).map((place, i) => place - at[i]);
  if (strides.some((stride) => stride > LONGEST_RUN) || tally.share(strides, (stride) => stride > 1) < 0.7) return null;

  const names = siblings.map(tree.nameOf);
  // A review starts as far before its lead as the first review looks like the others.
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
  // Rules between the reviews stay where they are.
  return starts.map((start, i) =>
    siblings.slice(start, starts[i + 1] ?? end).filter(({ localName }) => localName !== "hr"),
  );
}
