import * as tree from "../../tree.js";
import * as stats from "../stats.js";
import { selectIn } from "./item-queries.js";

/** @import { Item } from "./structure-types.js" */

/**
 * Whether the items hold what could be a rating that only a stylesheet can read: a row of five or ten small things, a
 * bar, or an empty element that comes in a few variants.
 * @param {Item[]} items
 */
export function haveCssOnlyRating(items) {
  const MOST_VARIANTS = 6;

  /** @param {Element} element */
  const variantOf = (element) => `${element.className} ${element.getAttribute("style")}`;

  /** @param {Element} element */
  function isScale(element) {
    const steps = [...element.children];
    if (steps.length === 0)
      return (
        /(^|[; ])width: ?\d+0%/.test(element.getAttribute("style") ?? "") &&
        !element.textContent.trim() &&
        element.localName !== "img"
      );
    const isStep = (/** @type {Element} */ step) =>
      step.localName === steps[0].localName && tree.textOf(step).length <= 3;
    return [5, 10].includes(steps.length) && steps.every(isStep) && !element.querySelector("a[href], img, input");
  }

  if (stats.share(items, (item) => selectIn(item, ":not(svg *)").some(isScale)) > 0.7) return true;
  const empties = items.map((item) =>
    Map.groupBy(
      selectIn(item, ":is(i, span, div):empty:not(button *, a *)"),
      (empty) => `${tree.nameOf(empty.parentElement ?? empty)} ${empty.localName}`,
    ),
  );
  return [...stats.groupCounts(empties.map((slots) => slots.keys()))].some(([slot, count]) => {
    const variants = new Set(empties.map((slots) => slots.get(slot)?.map(variantOf)[0]));
    return count === items.length && variants.size > 1 && variants.size <= MOST_VARIANTS;
  });
}
