import * as tree from "../../tree.js";
import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";

/** @import { Column, Line } from "./structure-types.js" */

/**
 * Finds the review when a seller's reply outweighs it. The reply comes second, in a box with a caption or a date of its
 * own.
 * @param {Column} reply The heaviest column.
 * @param {ReturnType<typeof import("./compare-items.js").compareItems>} comparison
 * @returns {Column | undefined} The review's column, if the heaviest is indeed a reply.
 */
export function reviewBeforeReply(reply, { columns, weigh, linesBefore }) {
  const SHORTEST_REVIEW = 20;
  const [example] = reply.lines;
  const before = linesBefore(example);
  const replyPath = [...tree.ancestorsOf(example.owner), example.owner];
  const isDateLine = (/** @type {Line} */ { text }) => isDate(text);

  /**
   * The depth of the lowest common ancestor of a line and the reply.
   * @param {Line} line
   */
  const sharedDepth = ({ owner }) =>
    [...tree.ancestorsOf(owner), owner].filter((element, depth) => element === replyPath[depth]).length;

  /** @param {Line} line */
  function weightAsReview(line) {
    const column = columns.get(line.place);
    if (!column || column.length < SHORTEST_REVIEW || column.coverage < 0.8 * reply.coverage) return 0;
    if (line.inHeading || column.startAlike || weigh(line) === 0) return 0;
    const depth = sharedDepth(line);
    const captions = before.slice(0, before.indexOf(line)).filter((caption) => sharedDepth(caption) > depth);
    const hasOwnDate =
      captions.some(isDateLine) && before.filter(isDateLine).length > captions.filter(isDateLine).length;
    const isCaptioned = captions.some((caption) => weigh(caption) === 0) || /^\D{3,40}:/.test(example.text);
    return hasOwnDate || (column.isProse && isCaptioned && depth < replyPath.length) ? column.weight : 0;
  }

  const review = stats.maxBy(before, weightAsReview);
  return review && columns.get(review.place);
}
