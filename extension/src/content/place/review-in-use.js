import * as tree from "../tree.js";

// The top of the window is often under a fixed header, and what is there has been read.
const READING_LINE = 0.25;

/** @param {Element} element */
export function isOnScreen(element) {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const isInWindow = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  return isInWindow && element.checkVisibility({ opacityProperty: true });
}

/** @param {Element} element Whether it shows at its own leading edge, which a scrolled box may have clipped. */
function startShows(element) {
  const { top, left, width } = element.getBoundingClientRect();
  const middle = left + width / 2;
  const frames = tree
    .ancestorsOf(element)
    .filter((box) => box !== document.scrollingElement && (box.scrollTop || box.scrollLeft))
    .map((box) => box.getBoundingClientRect());
  return (
    top >= 0 &&
    middle > 0 &&
    frames.every((frame) => top >= frame.top - 1 && frame.left < middle && middle < frame.right)
  );
}

/**
 * @param {Element[]} cards One list's, in their order on screen.
 * @param {Set<Element>} unread
 */
function beingRead(cards, unread) {
  const first = cards.find((card) => card.checkVisibility());
  // Whoever can see the start of a list, or has not reached it, is best served by seeing its new first review.
  if (!first || startShows(first)) return undefined;
  const onScreen = cards.filter(isOnScreen);
  const known = onScreen.filter((card) => !unread.has(card));
  // A shopper may have read on into reviews that were added, but has no place yet in a whole new page of them.
  const showing = known.length > 0 || cards.every((card) => unread.has(card)) ? known : onScreen;
  const across = showing.find((card) => {
    const { top, bottom, height } = card.getBoundingClientRect();
    return top < 0 && bottom > innerHeight * READING_LINE && height > innerHeight / 2;
  });
  return across ?? showing.find(startShows) ?? showing.at(-1);
}

/**
 * The review that the shopper is reading, or has just clicked, or has the focus or a selection in, if it is on the
 * screen.
 * @param {Element[][]} lists Each as its cards, in their order on screen.
 * @param {Element | undefined} clicked
 * @param {Set<Element>} unread Reviews that have only just come.
 */
export function reviewInUse(lists, clicked, unread) {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const selected = getSelection()?.type === "Range" ? getSelection()?.anchorNode : null;
  const all = new Set(lists.flat());
  const touched = [clicked, focused, selected]
    .flatMap((node) => (node ? [...tree.ancestorsOf(node), node] : []))
    .filter((node) => node instanceof Element)
    .find((element) => all.has(element) && isOnScreen(element));
  return touched ?? lists.map((cards) => beingRead(cards, unread)).find(Boolean);
}
