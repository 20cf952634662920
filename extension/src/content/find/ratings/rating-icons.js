// Reads ratings that are drawn as a row of icons.

import * as stats from "../stats.js";

/** @import { RawRating } from "./rating-types.js" */

const APPEARANCE_ATTRIBUTES = ["class", "src", "href", "xlink:href", "fill", "style", "d"];
const NEVER = /^(a|br|hr|td|option|input|meta|source|path|g|stop|reviewrank-.*)$/;

/**
 * Whether an element is empty, or holds one glyph or a star's name in an icon font.
 * @param {Element} element
 */
const isIcon = (element) => !NEVER.test(element.localName) && /^\s*([^\w\s]|star\w*)?\s*$/.test(element.textContent);

/**
 * What distinguishes a full star from an empty one. Ids and numbers are dropped, as they differ between equal stars.
 * @param {Element} icon
 */
function appearanceOf(icon) {
  const parts = [icon, ...icon.querySelectorAll("*")].slice(0, 4);
  const values = parts.flatMap((part) =>
    APPEARANCE_ATTRIBUTES.map((name) => part.getAttribute(name)?.replace(/url\(.*?\)|\d+$/g, "")),
  );
  return `${values} ${icon.textContent.trim()}`;
}

/**
 * Splits a row into runs of equal icons. A caption may come before or after them.
 * @param {Element} row
 * @returns {number[]} The length of each run.
 */
function runsOf(row) {
  const children = row.childElementCount <= 8 ? [...row.children] : [];
  const start = children.findIndex(isIcon);
  const end = children.findIndex(
    (child, i) => i > start && !(child.localName === children[start]?.localName && isIcon(child)),
  );
  const icons = start < 0 ? [] : children.slice(start, end < 0 ? undefined : end);
  if (row.querySelector(":scope > * > a[href], :scope > * > input")) return [];
  const appearances = icons.map(appearanceOf);
  const starts = appearances.flatMap((appearance, i) => (appearance === appearances[i - 1] ? [] : i));
  return starts.map((at, i) => (starts[i + 1] ?? appearances.length) - at);
}

/**
 * Reads five icons: full ones, perhaps a half, then empty ones.
 * @param {Element} row
 * @returns {RawRating | null}
 */
export function ofFive(row) {
  const runs = runsOf(row);
  const hasHalf = runs.length === 3 && runs[1] === 1;
  if (stats.sum(runs, Number) !== 5 || (runs.length > 2 && !hasHalf)) return null;
  return { value: runs[0] + (hasHalf ? 0.5 : 0), best: 5 };
}

/**
 * Reads a row that lists every possible value, of which one has a different class.
 * @param {Element} row
 * @returns {RawRating | null}
 */
export function chosenStep(row) {
  const steps = [...row.children];
  const valueAt = (/** @type {Element} */ step) => Number(step.textContent.replace(",", "."));
  const best = valueAt(steps[steps.length - 1]);
  if (![5, 10].includes(best) || steps.some((step, i) => valueAt(step) !== (best * (i + 1)) / steps.length))
    return null;
  const odd = [...Map.groupBy(steps, ({ className }) => className).values()].filter(({ length }) => length === 1);
  return odd.length === 1 ? { value: valueAt(odd[0][0]), best } : null;
}

/**
 * Reads a row that has only the full stars.
 * @param {Element} row
 * @returns {RawRating | null}
 */
export function fullOnly(row) {
  const runs = row.textContent.trim() ? [] : runsOf(row);
  return runs.length === 1 && runs[0] === row.childElementCount && runs[0] <= 5 ? { value: runs[0], best: 5 } : null;
}
