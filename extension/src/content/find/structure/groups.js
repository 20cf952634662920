import * as tree from "../../tree.js";
import * as ratings from "../ratings/ratings.js";
import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";

/** @import { RatingColumn, ReadItem } from "./structure-types.js" */

/**
 * Whether the items are groups of reviews under dates, such as "May 2026". A group has several boxes, each with a
 * rating and prose of its own, and nothing else but the date.
 * @param {ReadItem[]} items
 * @param {RatingColumn} rating
 */
export function areGroups(items, { notation }) {
  /** @param {ReadItem} item */
  function isGroup({ parts, lines }) {
    const marks = parts.flatMap((part) => ratings.marksIn(part, notation)).map(({ element }) => element);
    if (marks.length < 2) return false;
    const holdsOne = (/** @type {Element} */ box) => marks.filter((mark) => tree.contains(box, mark)).length === 1;
    const boxes = marks.flatMap((mark) => tree.ancestorsOf(mark).find(holdsOne) ?? []);
    const inBox = Map.groupBy(lines, ({ owner }) => boxes.find((box) => tree.contains(box, owner)));
    const withProse = boxes.filter((box) => inBox.get(box)?.some(({ text }) => wording.isProse(text)));
    return withProse.length > 1 && (inBox.get(undefined) ?? []).every(({ text }) => isDate(text));
  }
  return stats.share(items, isGroup) >= 0.3;
}
