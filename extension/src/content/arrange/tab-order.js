import * as tree from "../tree.js";

/** @import { Arrangement } from "./arrange-types.js" */

/**
 * What Tab stops at, in the order of the nodes.
 * @param {Element} element
 * @returns {HTMLElement[]}
 */
function tabStops(element) {
  if (element.matches("[inert], :disabled")) return [];
  const children =
    element instanceof HTMLSlotElement ? element.assignedElements() : (element.shadowRoot ?? element).children;
  const inside = [...children].flatMap(tabStops);
  const isStop =
    element instanceof HTMLElement &&
    element.tabIndex >= 0 &&
    !element.matches("a:not([href], [tabindex]), video:not([controls], [tabindex])") &&
    element.checkVisibility({ visibilityProperty: true });
  return isStop ? [element, ...inside] : inside;
}

/**
 * Makes Tab follow the order on screen where `reading-flow` does not: in Firefox, and across rows of cards.
 * @param {() => Arrangement[]} arrangements
 * @param {AbortSignal} signal
 */
export function followTabOrder(arrangements, signal) {
  /** @type {{ backwards: boolean, from: Node, scrolls: [Element, number][] } | null} A Tab that the browser handles. */
  let pending = null;

  /** @param {Node} node */
  function locate(node) {
    const path = new Set([...tree.ancestorsOf(node), node]);
    for (const { boxes, hasReadingFlow } of arrangements()) {
      const place = hasReadingFlow ? -1 : boxes.findIndex((box) => path.has(box));
      if (place >= 0) return { boxes, place };
    }
    return undefined;
  }

  /**
   * @param {Element[]} boxes
   * @param {boolean} backwards
   */
  function firstStop(boxes, backwards) {
    for (const box of backwards ? boxes.toReversed() : boxes) {
      const stop = tabStops(box).at(backwards ? -1 : 0);
      if (stop) return stop;
    }
    return undefined;
  }

  /** @param {KeyboardEvent} event */
  function leaveBox(event) {
    if (event.key !== "Tab" || event.ctrlKey || event.altKey || event.metaKey) return;
    const backwards = event.shiftKey;
    const focused = /** @type {Element} */ (event.composedPath()[0]);
    // After a click on plain text, Tab goes on from there.
    const from = (focused === document.body && getSelection()?.anchorNode) || focused;
    const here = locate(from);
    const scrolls = arrangements().flatMap(({ parent }) => [...tree.ancestorsOf(parent), parent]);
    pending = { backwards, from, scrolls: scrolls.map((box) => [box, box.scrollTop]) };
    setTimeout(() => {
      pending = null;
    });
    if (
      !here ||
      focused === document.body ||
      tree.ancestorsOf(focused).some((box) => box.matches("dialog:modal") && tree.contains(here.boxes[here.place], box))
    )
      return;

    const { boxes, place } = here;
    const stops = tabStops(boxes[place]);
    if (focused !== stops.at(backwards ? 0 : -1)) return;
    pending = null;
    const next = firstStop(backwards ? boxes.slice(0, place) : boxes.slice(place + 1), backwards);
    if (next) {
      event.preventDefault();
      next.focus();
    } else {
      // The browser goes on from whatever has the focus, so this takes it past the last of the nodes.
      const nodes = boxes.toSorted((a, b) =>
        a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
      );
      firstStop(nodes, !backwards)?.focus({ preventScroll: true });
    }
  }

  /**
   * Where Tab leads from outside a list cannot be foreseen, so the focus is sent on once it has arrived.
   * @param {FocusEvent} event
   */
  function enterBox(event) {
    if (!pending) return;
    const { backwards, from, scrolls } = pending;
    pending = null;
    const here = locate(/** @type {Node} */ (event.composedPath()[0]));
    const origin = locate(from);
    const left = origin?.boxes === here?.boxes ? origin : undefined;
    if (!here || left?.place === here.place) return;
    const ahead = !left ? here.boxes : backwards ? here.boxes.slice(0, left.place) : here.boxes.slice(left.place + 1);
    for (const [box, top] of scrolls) if (box.scrollTop !== top) box.scrollTo({ top, behavior: "instant" });
    firstStop(ahead, backwards)?.focus();
  }

  addEventListener("keydown", leaveBox, { capture: true, signal });
  addEventListener("focusin", enterBox, { capture: true, signal });
}
