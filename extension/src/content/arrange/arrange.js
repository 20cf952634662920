// Reorders what is shown with CSS `order`. The shop's nodes stay where they are, so that its scripts find each where
// they left it. Reviews only trade places: headings, pagers and all else among them keep theirs.

import * as pageStyles from "../page-styles.js";
import * as tree from "../tree.js";
import { blocksOf } from "./blocks.js";
import { isBeside, itemsIn, layoutParentOf, rulerFor } from "./boxes.js";
import { columnSpacing } from "./column-spacing.js";
import { edgesFor, readEdges } from "./edges.js";
import { rowSpacing } from "./row-spacing.js";

/** @import { ShownList } from "../ui/ui-types.js" */
/** @import { Arrangement, Move, Spacing } from "./arrange-types.js" */

/** @type {import("../page-styles.js").Mark[]} */
const MARKS = ["layout", "flow", "order", "spacing"];
const SCROLLBAR = 20;
/** @type {Map<Element, string>} The elements whose `display` we override, with the shop's value. */
const overridden = new Map();

/**
 * @param {import("../page-styles.js").Mark} mark
 * @param {[Element, string][]} entries An empty value takes the mark off.
 */
function update(mark, entries) {
  const values = new Map([...pageStyles.get(mark), ...entries]);
  pageStyles.set(mark, new Map([...values].filter(([, value]) => value.trim() !== "")));
}

/**
 * @param {Element[]} boxes
 * @param {ShownList[]} lists
 * @returns {Move[]} In the new order.
 */
function planMoves(boxes, lists) {
  /** @type {Move[][]} What is shown in the place of each box. */
  const places = boxes.map((_, index) => [{ index, opens: index, closes: index }]);
  for (const list of lists) {
    const reviews = list.reviews.filter(({ shown }) => shown);
    const blocks = blocksOf(boxes, reviews);
    const wanted = reviews.map(({ element }) => blocks.get(element)).filter((block) => block !== undefined);
    [...blocks.values()].forEach((place, rank) => {
      for (const index of place) places[index] = [];
      places[place[0]] = wanted[rank].map((index, i, block) => ({
        index,
        opens: i === 0 ? place[0] : index,
        closes: i === block.length - 1 ? place[place.length - 1] : index,
      }));
    });
  }
  return places.flat();
}

/**
 * Whether the boxes have come to stand as planned. Some style that we do not know of may have got in the way.
 * @param {Element} parent
 * @param {Element[]} boxes
 * @param {Move[]} moves
 * @param {Spacing} [spacing]
 */
function isAsPlanned(parent, boxes, moves, spacing) {
  const { measure } = rulerFor(parent);
  const moved = moves.filter(({ index, opens }) => index !== opens);
  const rects = moved.map(({ index }) => measure(boxes[index]));
  return rects.every((rect, i) => {
    const { start, end } = spacing?.across(moved[i]) ?? rect;
    const previous = rects[i - 1];
    const follows = !previous || rect.top >= (previous.top + previous.bottom) / 2 || rect.start > previous.start + 1;
    return follows && Math.abs(start - rect.start) < 2 && Math.abs(end - rect.end) < 2;
  });
}

/**
 * @param {Element} parent
 * @param {ShownList[]} lists Those that it lays out.
 * @returns {Arrangement | "unchanged" | "failed"}
 */
function arrangeIn(parent, lists) {
  const rows = lists.flatMap((list) => list.rows);
  const { display } = getComputedStyle(parent);
  const isOwn = /flex|grid/.test(display) && rows.length === 0;
  /** @param {Element | Text} item */
  const shopOrder = (item) => (isOwn && item instanceof Element ? Number(getComputedStyle(item).order) : 0);
  const items = itemsIn(parent, new Set(rows)).sort((a, b) => shopOrder(a) - shopOrder(b));
  const boxes = items.filter((item) => item instanceof Element);
  const moves = planMoves(boxes, lists);
  if (moves.every(({ index }, place) => index === place)) return "unchanged";

  // Bare text cannot be given an order. It has 0, so the boxes are numbered from where it stands.
  const textAt = items.findIndex((item) => item instanceof Text);
  if (textAt >= 0 && items.findLastIndex((item) => item instanceof Text) - textAt >= items.length - boxes.length) {
    return "failed";
  }

  /** @param {(box: Element, index: number) => string} valueFor @returns {[Element, string][]} */
  const each = (valueFor) => boxes.map((box, index) => [box, valueFor(box, index)]);
  /** @param {(index: number) => number} placeOf */
  function setOrder(placeOf) {
    const orderAt = (/** @type {number} */ place) =>
      place < textAt ? place - textAt : place - Math.max(textAt, 0) + 1;
    update(
      "order",
      each((_, index) => String(orderAt(placeOf(index)))),
    );
  }
  const width = parent.clientWidth;
  if (!isOwn) for (const box of [parent, ...rows]) overridden.set(box, getComputedStyle(box).display);
  const edges = boxes.map((box) => readEdges(box, isOwn));
  // `reading-flow` keeps the children of a `display: contents` element together.
  const hasReadingFlow = CSS.supports("reading-flow", "flex-flow") && boxes.every((box) => box.parentNode === parent);
  /** @param {string} layout This and the flow each restyle the whole list, so they change together. */
  function setLayout(layout) {
    update("layout", [[parent, layout], ...rows.map((row) => /** @type {[Element, string]} */ ([row, "contents"]))]);
    if (hasReadingFlow) update("flow", [[parent, isOwn && display.endsWith("grid") ? "grid-order" : "flex-flow"]]);
  }
  /** @type {Spacing | undefined} */
  let spacing;
  if (isOwn) setLayout("own");
  else {
    const rects = boxes.map(rulerFor(parent).measure);
    if (rows.length > 0 || rects.some((rect, i) => i > 0 && isBeside(rects[i - 1], rect))) {
      spacing = rowSpacing(parent, boxes);
      setLayout("rows");
    } else {
      spacing = columnSpacing(parent, boxes, (declarations) => {
        setLayout("column");
        // Bare text and the bar would otherwise go to the top.
        if (textAt >= 0 || boxes.some(tree.isOurs)) setOrder((index) => index);
        update(
          "spacing",
          each((_, index) => declarations[index]),
        );
      });
    }
  }
  // A flex container makes way for a float beside it, where a block lets its text flow round.
  if ((!isOwn && !spacing) || Math.abs(parent.clientWidth - width) > SCROLLBAR) return "failed";
  const moveOf = new Map(moves.map((move, place) => [move.index, { ...move, place }]));
  /** @param {number} index */
  const move = (index) => /** @type {Move & { place: number }} */ (moveOf.get(index));
  setOrder((index) => move(index).place);
  update("spacing", [
    [parent, spacing?.parent ?? ""],
    ...each((_, i) => `${spacing?.box(move(i)) ?? ""} ${edgesFor(edges, move(i))}`.trim()),
  ]);
  if (!isAsPlanned(parent, boxes, moves, spacing)) return "failed";
  return { parent, boxes: moves.map(({ index }) => boxes[index]), hasReadingFlow };
}

/**
 * Shows each list's reviews in the order given. The lists must be as the shop has them, so call `restore` first.
 * @param {ShownList[]} lists
 * @returns {{ arrangements: Arrangement[], failed: ShownList[] }} A failure leaves all as the shop has them.
 */
export function arrange(lists) {
  const byParent = Map.groupBy(lists, ({ container, rows, reviews }) =>
    rows.length > 0 ? /** @type {Element} */ (container) : layoutParentOf(reviews[0].element),
  );
  const arrangements = [];
  const failed = [];
  for (const [parent, together] of byParent) {
    const outcome = parent ? arrangeIn(parent, together) : "unchanged";
    if (outcome === "failed") failed.push(...together);
    else if (outcome !== "unchanged") arrangements.push(outcome);
  }
  if (failed.length === 0) return { arrangements, failed };
  restore();
  return { arrangements: [], failed };
}

/** Lays every list out as the shop has it. */
export function restore() {
  for (const mark of MARKS) pageStyles.set(mark, []);
  overridden.clear();
}

/** Whether the shop has since changed a `display` that we override, as it does to hide a list. This is slow. */
export function isRestyled() {
  if (overridden.size === 0) return false;
  return pageStyles.without(["layout"], () =>
    [...overridden].some(([box, display]) => getComputedStyle(box).display !== display),
  );
}

/**
 * Gives a node that the shop has put in the stead of another that one's place on screen.
 * @param {Element} former
 * @param {Element} replacement
 */
export function handOver(former, replacement) {
  for (const mark of /** @type {const} */ (["order", "spacing"])) {
    const value = pageStyles.get(mark).get(former);
    if (value !== undefined)
      update(mark, [
        [former, ""],
        [replacement, value],
      ]);
  }
}
