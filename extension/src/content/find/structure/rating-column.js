import * as tree from "../../tree.js";
import * as ratings from "../ratings/ratings.js";
import * as stats from "../stats.js";

/** @import { Notation, RatingMark } from "../ratings/rating-types.js" */
/** @import { Item, RatingColumn } from "./structure-types.js" */

/**
 * Whether a number shares a small box with an icon, as in "4 ★".
 * @param {Element} number
 */
export function isBesideIcon({ parentElement, firstElementChild }) {
  if (firstElementChild?.matches("svg, img, i")) return true;
  return parentElement !== null && tree.textOf(parentElement).length < 40 && !!parentElement.querySelector("svg, img");
}

/**
 * An item's ratings in one notation, each with its tag path.
 * @param {Item} item
 * @param {Notation} notation
 */
function marksOf({ parts }, notation) {
  return parts.flatMap((part) => {
    const marks = tree.scopesOf(part).flatMap((scope) => ratings.marksIn(scope, notation));
    return marks.map((mark) => {
      // Bare numbers are everywhere, so it takes their class too to tell one from the next.
      let path = notation.bare ? tree.nameOf(mark.element) : "";
      for (let up = mark.element; up !== part; up = tree.parentOf(up) ?? part) path += ` ${up.localName}`;
      return { ...mark, path };
    });
  });
}

/** @param {RatingMark[]} marks */
const vary = (marks) => marks.some(({ value }) => value !== marks[0].value);

/**
 * Whether bare numbers are ratings, and not versions (in headings) or votes (low, and beside a button or a word).
 * @param {RatingMark[]} marks
 */
function areBareRatings(marks) {
  const elements = marks.map(({ element }) => element);
  if (elements.some((element) => element.closest("button, [role=button], h2, h3"))) return false;
  if (elements.every((element) => element.closest("h4, h5, h6")) && marks.some(({ value }) => value % 0.5 !== 0))
    return false;
  if (elements.some((element) => /\d[.,]\d/.test(element.textContent))) return true;
  if (elements.some(({ parentElement: box }) => box && tree.textOf(box).length < 20 && box.querySelector("button")))
    return false;
  const isCounting = (/** @type {Element} */ number) =>
    /^\d+ ?\D{3,20}$/.test(tree.textOf(number.parentElement ?? number));
  const areHigh = !elements.some(isCounting) && stats.mean(marks, ({ value }) => value) >= 3;
  return marks.every(({ value }) => value <= 5) && (areHigh || elements.every(isBesideIcon));
}

/**
 * Whether numbers count the items, upwards or, as on a message board, downwards.
 * @param {RatingMark[]} marks
 */
function areRowNumbers(marks) {
  const steps = marks.slice(1).map(({ value }, i) => Math.sign(value - marks[i].value));
  if (marks.length > 3) return steps.every((step) => step !== 0 && step === steps[0]);
  return marks.length === 3 && marks.every(({ value }, i) => value === i + 1);
}

/** @param {RatingColumn} column */
function isPlausible({ notation, marks, coverage }) {
  const areAllFullWidth = marks.every(({ value }) => value === 100);
  const areOnOneScale = marks.every(({ best }) => best === marks[0].best);
  if (!areOnOneScale || (!notation.unambiguous && (areAllFullWidth || (notation.bare && areRowNumbers(marks)))))
    return false;
  if (notation.mustVary) return vary(marks) && coverage === 1 && marks.some(({ value }) => value >= 4);
  // Vote counts have gaps, because a count of 0 is not read as a rating.
  return !notation.bare || (coverage >= 0.9 && areBareRatings(marks));
}

/** @param {Notation} notation @param {string} path @param {RatingMark[]} marks @param {number} coverage */
function toColumn(notation, path, marks, coverage) {
  const scale = marks.some(({ value }) => value > 5) ? 10 : 5;
  const isAlike = (/** @type {RatingMark} */ { element }) => tree.nameOf(element) === tree.nameOf(marks[0].element);
  /** @param {Item} item */
  function of(item) {
    const own = marksOf(item, notation);
    const mark = own.find((other) => other.path === path) ?? (notation.unambiguous && own.find(isAlike));
    return mark ? ratings.outOfFive(mark, scale) : null;
  }
  return { notation, marks, coverage, of };
}

/**
 * The plausible rating columns in one notation, each with a quality of up to 1.
 * @param {Item[]} sample
 * @param {Notation} notation
 */
function columnsIn(sample, notation) {
  const byItem = sample.map((item) => Map.groupBy(marksOf(item, notation), ({ path }) => path));
  return [...new Set(byItem.flatMap((paths) => [...paths.keys()]))].flatMap((path) => {
    const groups = byItem.map((paths) => paths.get(path) ?? []).filter(({ length }) => length > 0);
    const marks = groups.map(([first]) => first);
    const column = toColumn(notation, path, marks, marks.length / sample.length);
    // Several in one item rate aspects, such as fit and value, or count votes.
    const isSingle = stats.mean(groups, ({ length }) => length) < 1.5;
    if (!isPlausible(column) || (!isSingle && (notation.bare || notation.mustVary) && groups.some(vary))) return [];
    return { column, quality: column.coverage * (isSingle ? 1 : 0.8) * (vary(marks) ? 1 : 0.7) };
  });
}

/**
 * Learns where and how the items of a list show their rating.
 * @type {(sample: Item[]) => RatingColumn | null}
 */
export function learnRating(sample) {
  let best = null;
  let most = 0;
  for (const [rank, notation] of ratings.NOTATIONS.entries()) {
    const trust = (notation.unambiguous ? 1.5 : notation.bare || notation.mustVary ? 0.7 : 1) * 0.97 ** rank;
    if (trust <= most) break;
    for (const { column, quality } of columnsIn(sample, notation)) {
      if (quality * trust > most) [best, most] = [column, quality * trust];
    }
  }
  return best;
}
