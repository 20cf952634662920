// A block whose cards stand side by side, as floats, inline blocks or rows of their own, becomes a wrapping flex row.
// Each card takes the width and the margins of its new place, so the grid keeps its shape.

import { escapedMargins, isBeside, pixels, rulerFor } from "./boxes.js";

/** @import { Spacing } from "./arrange-types.js" */

/**
 * @param {Element} parent Still as the shop lays it out.
 * @param {Element[]} boxes
 * @returns {Spacing | undefined} Nothing if the boxes do not stand in lines, as beside a floated sidebar.
 */
export function rowSpacing(parent, boxes) {
  const { measure, width, height } = rulerFor(parent);
  const rects = boxes.map(measure);
  /** @type {number[][]} */
  const lines = [];
  // What only clears floats, or holds hidden fields, has no height and may lie anywhere.
  const solid = [...rects.keys()].filter((i) => rects[i].bottom - rects[i].top >= 1);
  solid.forEach((index, i) => {
    if (i > 0 && isBeside(rects[solid[i - 1]], rects[index])) lines[lines.length - 1].push(index);
    else lines.push([index]);
  });
  if (lines.length === 0) return undefined;
  /** @param {number} length Rounded down, so that a full line never wraps. */
  const percent = (length) => `${Math.floor((length / width) * 1e5) / 1e3}%`;

  /**
   * The margin of a box, or of the row that it is in.
   * @param {Element} box
   * @param {string} side
   * @returns {number}
   */
  function marginOf(box, side) {
    const row = box.parentElement;
    const own = pixels(getComputedStyle(box), `margin-${side}`);
    return row && row !== parent && parent.contains(row) ? Math.max(own, marginOf(row, side)) : own;
  }
  const margins = { top: marginOf(boxes[solid[0]], "top"), bottom: marginOf(boxes[solid[solid.length - 1]], "bottom") };
  const spare = height - Math.max(...solid.map((i) => rects[i].bottom));
  // Floats that nothing clears hang out of the parent, margin and all.
  const room = { top: rects[solid[0]].top, bottom: spare < -1 ? margins.bottom : Math.min(margins.bottom, spare) };

  const isInLine = (/** @type {number} */ i) =>
    rects[i].bottom - rects[i].top < 1 && lines.some((line) => line[0] < i && i < line[line.length - 1]);
  const places = boxes.map(
    (_, i) => `flex: none; width: ${isInLine(i) ? "0" : "100%"}; margin-block: 0; margin-inline: 0;`,
  );
  let above = 0;
  for (const line of lines) {
    const bottom = Math.max(...line.map((i) => rects[i].bottom));
    const isLevel = line.every((i) => Math.abs(rects[i].bottom - bottom) < 1);
    const top = Math.min(...line.map((i) => rects[i].top));
    if (above > 0 && top < above - 2) return undefined;
    const below = line === lines.at(-1) ? Math.max(0, room.bottom) : 0;
    for (const [column, i] of line.entries()) {
      const { start, end } = rects[i];
      const before = start - (rects[line[column - 1]]?.end ?? 0);
      const after = i === line.at(-1) ? width - end - 0.25 : 0;
      // A script that deals cards into rows gives each the height of its row.
      const rowHeight = /** @type {HTMLElement} */ (boxes[i]).style?.height;
      places[i] = `box-sizing: border-box; flex: none; width: ${percent(end - start)}; min-width: 0; max-width: none;
        margin-inline: ${percent(before)} ${percent(after)}; margin-block: ${Math.round(top - above)}px ${below}px;
        align-self: ${isLevel ? "stretch" : "start"}; ${rowHeight ? `height: ${rowHeight};` : ""}`.replace(/\s+/g, " ");
    }
    above = bottom;
  }
  return {
    parent: escapedMargins(parent, margins, room),
    box: ({ opens }) => places[opens],
    across: ({ opens }) => rects[opens],
  };
}
