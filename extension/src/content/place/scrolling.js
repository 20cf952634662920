import * as tree from "../tree.js";

/**
 * Scrolls whatever is around an element until it is at this point of the window.
 * @param {Element} element
 * @param {{ top: number, left?: number }} point
 */
export function scrollToPoint(element, point) {
  // A review that has been folded away or removed has no place to keep.
  if (!element.checkVisibility()) return;
  for (const box of tree.ancestorsOf(element).reverse()) {
    const rect = element.getBoundingClientRect();
    const [top, left] = [rect.top - point.top, rect.left - (point.left ?? rect.left)];
    if (Math.abs(top) < 1 && Math.abs(left) < 1) return;
    const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow);
    if (scrolls) box.scrollBy({ top, left, behavior: "instant" });
  }
}

/**
 * For lists whose start is in sight. Scroll anchoring, or a carousel that snaps, would follow the former first card to
 * its new place.
 * @param {Element[]} firstCards
 * @returns {() => void} Scrolls back to where the boxes around them are now.
 */
export function holdScroll(firstCards) {
  const boxes = new Set(firstCards.flatMap(tree.ancestorsOf));
  const held = [...boxes].map((box) => ({ box, top: box.scrollTop, left: box.scrollLeft }));
  return () => {
    for (const { box, top, left } of held) {
      if (box.scrollTop !== top || box.scrollLeft !== left) box.scrollTo({ top, left, behavior: "instant" });
    }
  };
}
