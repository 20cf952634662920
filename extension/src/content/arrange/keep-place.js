import * as tree from "../tree.js";
import { reviewInUse } from "./review-in-use.js";

/** @import { FoundList } from "../find/find-types.js" */

/** A browser without moveBefore drops the focus of what is moved. */
function holdFocus() {
  let node = document.activeElement;
  while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  function restore() {
    if (node instanceof HTMLElement && node !== document.body && !node.matches(":focus")) {
      node.focus({ preventScroll: true });
    }
  }
  return { node, restore };
}

/** Every move drops the selection. One that spans several reviews would mean something else afterwards. */
function holdSelection() {
  const selection = getSelection();
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = selection?.type === "Range" ? selection : {};
  /** @param {Element} review */
  function restore(review) {
    if (anchorNode && focusNode && review.contains(anchorNode) && review.contains(focusNode)) {
      selection?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
    }
  }
  return { node: anchorNode, restore };
}

/** @param {Element} review */
function holdPosition(review) {
  const before = review.getBoundingClientRect();
  return () => {
    // A review that has been folded away or removed has no place to keep.
    if (!review.checkVisibility()) return;
    for (const box of tree.ancestorsOf(review).reverse()) {
      const { top, left } = review.getBoundingClientRect();
      if (Math.abs(top - before.top) < 1 && Math.abs(left - before.left) < 1) return;
      const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow);
      if (scrolls) box.scrollBy({ top: top - before.top, left: left - before.left, behavior: "instant" });
    }
  };
}

/** @param {FoundList[]} lists A carousel that snaps would follow its former first card to that card's new place. */
function holdCarousels(lists) {
  const atStart = lists
    .flatMap(({ container }) => [container, tree.parentOf(container)])
    .filter((box) => box instanceof Element)
    .filter((box) => box.scrollLeft === 0 && box.scrollWidth > box.clientWidth);
  return () => {
    for (const box of atStart) if (box.scrollLeft !== 0) box.scrollTo({ left: 0, behavior: "instant" });
  };
}

/**
 * Runs a change of the reviews, and then gives the shopper back the focus, the selection and the place on the screen.
 * Unless the shopper is among the reviews, it asks for no layout after the change.
 * @template Result
 * @param {FoundList[]} lists
 * @param {() => Result} change
 * @param {Set<Element>} unread Reviews that have only just come, so that the shopper has no place among them yet.
 */
export function keepPlace(lists, change, unread = new Set()) {
  const focus = holdFocus();
  const selection = holdSelection();
  const review = reviewInUse(lists, [focus.node, selection.node], unread);
  const scrollBack = review ? holdPosition(review) : holdCarousels(lists);
  const result = change();
  if (review) selection.restore(review);
  focus.restore();
  scrollBack();
  return result;
}
