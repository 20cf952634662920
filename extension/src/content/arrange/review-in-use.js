import * as tree from "../tree.js";
import * as clicks from "../watch/clicks.js";

/** @import { FoundList } from "../find/find-types.js" */

// The top of the window is often under a fixed header, and what is there has been read.
const READING_LINE = 0.25;

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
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
 * @param {Element[]} elements One list's, as they stand.
 * @param {Set<Element>} unread
 */
function beingRead(elements, unread) {
  const first = elements.find((element) => element.checkVisibility());
  // Whoever can see the start of a list, or has not reached it, is best served by seeing its new first review.
  if (!first || startShows(first)) return undefined;
  const showing = elements.filter((element) => !unread.has(element) && isOnScreen(element));
  const across = showing.find((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return top < 0 && bottom > innerHeight * READING_LINE && height > innerHeight / 2;
  });
  return across ?? showing.find(startShows) ?? showing.at(-1);
}

/** @param {FoundList} list */
function asTheyStand({ container, reviews }) {
  const elements = new Set(reviews.map(({ element }) => /** @type {Element} */ (element)));
  return [...container.children].filter((child) => elements.has(child));
}

/**
 * The review that the shopper is reading, or has just clicked, or has the focus or a selection in, if it is on the
 * screen.
 * @param {FoundList[]} lists
 * @param {(Node | null | undefined)[]} held The nodes that have the focus and the selection.
 * @param {Set<Element>} unread
 */
export function reviewInUse(lists, held, unread) {
  const standing = lists.map(asTheyStand);
  const all = new Set(standing.flat());
  const touched = [...clicks.recent(), ...held.flatMap((node) => (node ? [...tree.ancestorsOf(node), node] : []))]
    .filter((node) => node instanceof Element)
    .find((element) => all.has(element) && isOnScreen(element));
  return touched ?? standing.map((elements) => beingRead(elements, unread)).find(Boolean);
}
