// A block whose children stand one below another becomes a flex column. Margins do not collapse there, and a centred
// or inline child gets another width, so each is given what it had.

import { escapedMargins, pixels, rulerFor } from "./boxes.js";

/** @import { Spacing } from "./arrange-types.js" */

/** A box that grows by more than this has taken in its floats, and not a margin. */
const LARGEST_MARGIN = 48;

/** @param {number} length */
const px = (length) => `${Math.round(length * 10) / 10}px`;

/**
 * @param {Element} parent
 * @param {Element[]} boxes
 */
function measureAll(parent, boxes) {
  const { measure, width, height } = rulerFor(parent);
  const rects = boxes.map((box) => {
    const child = [...(box.shadowRoot ?? box).children].find((element) => element.getClientRects().length > 0);
    const lead = child ? child.getBoundingClientRect().top - box.getBoundingClientRect().top : 0;
    return { ...measure(box), lead };
  });
  return { rects, width, height };
}

/**
 * @param {Element} parent Still a block.
 * @param {Element[]} boxes
 * @param {(declarations: string[]) => void} tryOut Makes the parent a flex column, with these styles on its boxes.
 * @returns {Spacing | undefined} Nothing if the boxes stood beside a float.
 */
export function columnSpacing(parent, boxes, tryOut) {
  const block = measureAll(parent, boxes);
  const last = boxes.length - 1;
  const marginTop = pixels(getComputedStyle(boxes[0]), "margin-top");
  const marginBottom = pixels(getComputedStyle(boxes[last]), "margin-bottom");

  tryOut(boxes.map(() => "margin-block: 0;"));
  let flex = measureAll(parent, boxes);
  const widths = block.rects.map(({ start, end }, i) => {
    if (Math.abs(start - flex.rects[i].start) < 1 && Math.abs(end - flex.rects[i].end) < 1) return "";
    const size = `box-sizing: border-box; width: ${px(end - start + 0.05)}; max-width: none;`;
    return `${size} margin-inline: ${px(start)} 0; align-self: start;`;
  });
  if (widths.some(Boolean)) {
    tryOut(widths.map((width) => `margin-block: 0; ${width}`));
    flex = measureAll(parent, boxes);
  }

  // The margins of a box's first and last children used to reach out of it, and are now inside.
  const inner = block.rects.map((before, i) => {
    const after = flex.rects[i];
    const growth = after.bottom - after.top - (before.bottom - before.top);
    const top = Math.max(0, Math.min(growth, after.lead - before.lead));
    const floats = growth - top > LARGEST_MARGIN ? growth - top : 0;
    return { top, bottom: growth - top - floats, floats };
  });
  const gaps = block.rects.map(({ top }, i) => {
    const bareText = flex.rects[i].top - (flex.rects[i - 1]?.bottom ?? 0);
    const gap = top - (block.rects[i - 1]?.bottom ?? 0) - bareText;
    return inner[i - 1]?.floats ? Math.max(0, gap - inner[i - 1].floats) : gap;
  });
  const margins = { top: Math.max(marginTop, inner[0].top), bottom: Math.max(marginBottom, inner[last].bottom) };
  const below = Math.max(0, Math.min(margins.bottom, block.height - block.rects[last].bottom));
  if (gaps.some((gap) => gap < -LARGEST_MARGIN)) return undefined;
  return {
    parent: escapedMargins(parent, margins, { top: block.rects[0].top, bottom: below }),
    box({ index, opens, closes }) {
      const [top, bottom] = [gaps[opens] - inner[index].top, (closes === last ? below : 0) - inner[index].bottom];
      return `margin-block: ${px(top)} ${px(bottom)}; ${widths[index]}`;
    },
    across: ({ index }) => block.rects[index],
  };
}
