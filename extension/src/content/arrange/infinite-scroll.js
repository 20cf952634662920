/**
 * Infinite scroll often loads more when the shop's last card comes into view, and that card may now be far above the
 * end of the list. So when the shopper reaches the end, the shop's last cards are passed through the window, unseen.
 * @param {AbortSignal} signal
 */
export function keepInfiniteScroll(signal) {
  /** Some shops start loading a little before the end. */
  const WATCHED = 3;
  /** A shop that is busy loading ignores its last card. */
  const AGAIN_MS = 1000;
  const LONGEST_MS = 5000;
  /** @type {Map<Element, Animation>} */
  const passing = new Map();
  /** @type {Map<Element, { cards: HTMLElement[], isAtEnd?: boolean }>} By the card that is shown last. */
  let ends = new Map();
  /** @type {WeakMap<Element, number>} */
  const passedAt = new WeakMap();

  /** @param {Element} end */
  function pass(end) {
    const cards = ends.get(end)?.cards ?? [];
    const last = cards
      .toSorted((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1))
      .slice(-WATCHED);
    const target = end.getBoundingClientRect();
    for (const card of last) {
      const { top, bottom } = card.getBoundingClientRect();
      if (performance.now() < (passedAt.get(card) ?? -Infinity) + AGAIN_MS || (bottom > 0 && top < innerHeight))
        continue;
      passedAt.set(card, performance.now());
      const down = Math.min(target.bottom, innerHeight) - bottom;
      const frame = { translate: `0 ${down}px`, opacity: 0, pointerEvents: "none" };
      passing.set(card, card.animate([frame, frame], LONGEST_MS));
      // Observers look once a frame, after its animation callbacks.
      requestAnimationFrame(() => requestAnimationFrame(() => putBack(card)));
    }
  }

  /** @param {Element} card */
  function putBack(card) {
    passing.get(card)?.cancel();
    passing.delete(card);
  }

  // New reviews may all go above the last one. It then takes a move of the shopper's to ask for more, or the shop
  // would go on loading for ever.
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const end = ends.get(target);
      if (!end) continue;
      if (isIntersecting && end.isAtEnd === false) pass(target);
      end.isAtEnd = isIntersecting;
    }
  });
  function passWhereAtEnd() {
    for (const [end, { isAtEnd }] of ends) if (isAtEnd) pass(end);
  }
  for (const type of ["wheel", "touchmove", "keydown"]) {
    addEventListener(type, passWhereAtEnd, { capture: true, passive: true, signal });
  }
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    /** @param {HTMLElement[][]} lists The rearranged ones, each as its cards in their order on screen. */
    follow(lists) {
      const before = ends;
      ends = new Map();
      for (const cards of lists) {
        const end = cards.at(-1);
        if (end) ends.set(end, { cards, isAtEnd: before.get(end)?.isAtEnd });
      }
      for (const end of before.keys()) if (!ends.has(end)) observer.unobserve(end);
      for (const end of ends.keys()) observer.observe(end);
    },

    /** Call before measuring the cards. One that is cut short is passed again at the shopper's next move. */
    interrupt() {
      for (const card of passing.keys()) {
        putBack(card);
        passedAt.delete(card);
      }
    },
  };
}
