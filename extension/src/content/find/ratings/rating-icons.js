// Reads ratings that are drawn as a row of icons.

import * as tally from "../stats.js";

/** @import { Stated } from "./rating-types.js" */

const LOOKS = ["class", "src", "href", "xlink:href", "fill", "style", "d"];
const NEVER = /^(a|br|hr|td|option|input|meta|source|path|g|stop|reviewrank-.*)$/;

/** @param {Element} element It is empty, or holds a glyph or the name of one in an icon font. */
const isIcon = (element) => !NEVER.test(element.localName) && /^\s*([^\w\s]|star\w*)?\s*$/.test(element.textContent);

/** @param {Element} icon What tells a full star from an empty one. Ids and numbers differ between equal stars. */
function lookOf(icon) {
  const parts = [icon, ...icon.querySelectorAll("*")].slice(0, 4);
  const values = parts.flatMap((part) => LOOKS.map((name) => part.getAttribute(name)?.replace(/url\(.*?\)|\d+$/g, "")));
  return `${values} ${icon.textContent.trim()}`;
}

/** @param {Element} row A caption may come before or after its icons. @returns {number[]} The runs of equal ones. */
function runsOf(row) {
  const children = row.childElementCount <= 8 ? [...row.children] : [];
  const start = children.findIndex(isIcon);
  const end = children.findIndex(
    (child, i) => i > start && !(child.localName === children[start]?.localName && isIcon(child)),
  );
  const icons = start < 0 ? [] : children.slice(start, end < 0 ? undefined : end);
  if (row.querySelector(":scope > * > a[href], :scope > * > input")) return [];
  const looks = icons.map(lookOf);
  const starts = looks.flatMap((look, i) => (look === looks[i - 1] ? [] : i));
  return starts.map((at, i) => (starts[i + 1] ?? looks.length) - at);
}

/** @param {Element} row Five icons: full ones, perhaps a half, then empty ones. @returns {Stated | null} */
export function ofFive(row) {
  const runs = runsOf(row);
  const hasHalf = runs.length === 3 && runs[1] === 1;
  if (tally.sum(runs, Number) !== 5 || (runs.length > 2 && !hasHalf)) return null;
  return { value: runs[0] + (hasHalf ? 0.5 : 0), best: 5 };
}

/** @param {Element} row Every value that can be given, of which one stands out. @returns {Stated | null} */
export function chosenStep(row) {
  const steps = [...row.children];
  const valueAt = (/** @type {Element} */ step) => Number(step.textContent.replace(",", "."));
  const best = valueAt(steps[steps.length - 1]);
  if (![5, 10].includes(best) || steps.some((step, i) => valueAt(step) !== (best * (i + 1)) / steps.length))
    return null;
  const odd = [...Map.groupBy(steps, ({ className }) => className).values()].filter(({ length }) => length === 1);
  return odd.length === 1 ? { value: valueAt(odd[0][0]), best } : null;
}

/** @param {Element} row As many icons as stars were given. @returns {Stated | null} */
export function fullOnly(row) {
  const runs = row.textContent.trim() ? [] : runsOf(row);
  return runs.length === 1 && runs[0] === row.childElementCount && runs[0] <= 5 ? { value: runs[0], best: 5 } : null;
}
