/** @import { FoundList } from "../../find/find-types.js" */

/**
 * Tells when a list gets another width: the window is resized, or a tab of reviews opens or closes.
 * @param {() => void} onChange
 * @returns {(lists: FoundList[]) => void} Sets the lists to watch.
 */
export function watchWidths(onChange) {
  /** @type {Map<Element, number | null>} */
  const widths = new Map();
  let frame = 0;

  const observer = new ResizeObserver((entries) => {
    const changed = entries.some(({ target, contentRect: { width } }) => (widths.get(target) ?? width) !== width);
    for (const { target, contentRect } of entries) widths.set(target, contentRect.width);
    if (!changed) return;
    // Changing the layout from within the observer would raise an error in the shop's window.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(onChange);
  });

  return (lists) => {
    const boxes = new Set(lists.map(({ container }) => (container instanceof ShadowRoot ? container.host : container)));
    for (const box of new Set(widths.keys()).difference(boxes)) {
      observer.unobserve(box);
      widths.delete(box);
    }
    for (const box of boxes.difference(widths)) {
      observer.observe(box);
      widths.set(box, null);
    }
  };
}
