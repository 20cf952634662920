import * as pageStyles from "../page-styles.js";

/** @param {Element} box */
function wouldAnimate(box) {
  const { transitionProperty, transitionDuration } = getComputedStyle(box);
  return /[1-9]/.test(transitionDuration) && /all|order|margin|padding|width/.test(transitionProperty);
}

/**
 * Under `transition: all`, even `order` changes by degrees, and whatever we measured would be half-way there.
 * @template Result
 * @param {Element[]} cards
 * @param {() => Result} change
 */
export function withoutTransitions(cards, change) {
  const animated = [...new Set([...cards, ...pageStyles.get("spacing").keys()])].filter(wouldAnimate);
  pageStyles.set("still", animated);
  try {
    return change();
  } finally {
    // Reading a style applies the change before the transitions are back.
    for (const box of animated) getComputedStyle(box).getPropertyValue("order");
    pageStyles.set("still", []);
  }
}
