import * as tree from "../tree.js";
import { hasContent, isBeside, rulerFor } from "./boxes.js";

/** @import { SurveyedList } from "../run-types.js" */

/**
 * A row has no box of its own while its cards are rearranged, so it must have nothing to show but them.
 * @param {Element} row
 * @param {Set<Element>} parts The cards and the rows.
 */
function isPlain(row, parts) {
  const { backgroundColor, backgroundImage, boxShadow, borderLeftWidth, overflowX } = getComputedStyle(row);
  const isBare =
    `${backgroundColor} ${backgroundImage} ${boxShadow} ${borderLeftWidth}` === "rgba(0, 0, 0, 0) none none 0px";
  /** @param {Element} child */
  const isPart = (child) => parts.has(child) || tree.isOurs(child) || !tree.isShown(child) || !hasContent(child);
  return isBare && overflowX !== "auto" && overflowX !== "scroll" && [...row.children].every(isPart);
}

/**
 * @param {SurveyedList[]} lists Whose containers are of one kind.
 * @returns {SurveyedList | undefined} One list, if they are rows of one grid.
 */
function join(lists) {
  const reviews = lists.flatMap((list) => list.reviews);
  const [first, last] = [reviews[0].element, reviews[reviews.length - 1].element];
  const container = tree.ancestorsOf(first).findLast((box) => reviews.every(({ element }) => box.contains(element)));
  if (!container || container === document.body) return undefined;
  const rows = new Set(
    reviews.flatMap(({ element }) =>
      tree.ancestorsOf(element).filter((box) => box !== container && container.contains(box)),
    ),
  );
  const parts = new Set([...rows, ...reviews.flatMap(({ element, companions = [] }) => [element, ...companions])]);
  const children = [...container.children];
  const [from, to] = [first, last].map((card) => children.findIndex((child) => child.contains(card)));
  // Under headings of their own they are separate lists.
  const isDivided = children
    .slice(from, to)
    .some((child) => !parts.has(child) && tree.isShown(child) && hasContent(child));
  if (isDivided || ![...rows].every((row) => isPlain(row, parts))) return undefined;

  const { measure } = rulerFor(container);
  const rects = lists
    .map((list) => list.reviews.filter(({ shown }) => shown).map(({ element }) => measure(element)))
    .filter((row) => row.length > 0);
  const areColumns = rects.some((row, i) => i > 0 && row[0].top < rects[i - 1][0].bottom - 1);
  const areRows =
    rects.some(([a, b]) => b && isBeside(a, b)) || /row/i.test(tree.nameOf(/** @type {Element} */ (first.parentNode)));
  return areRows && !areColumns ? { container, reviews, rows: [...rows], fixed: false } : undefined;
}

/**
 * Makes one list of cards that the shop has dealt into rows, as Steam does.
 * @param {SurveyedList[]} lists
 */
export function joinRows(lists) {
  const kinds = Map.groupBy(lists, (list) =>
    list.container instanceof Element && !list.fixed ? tree.nameOf(list.container) : list,
  );
  /** @type {Map<SurveyedList, SurveyedList>} */
  const joined = new Map();
  for (const alike of kinds.values()) {
    const whole = alike.length > 1 && join(alike);
    if (whole) for (const list of alike) joined.set(list, whole);
  }
  return [...new Set(lists.map((list) => joined.get(list) ?? list))];
}
