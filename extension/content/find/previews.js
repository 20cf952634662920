/**
 * Marks the reviews whose text the shop has cut. People end on an ellipsis too, so it takes a second sign: a control
 * such as "Read more", or other reviews that trail off at the same length, which none exceeds by much.
 * @param {Card[]} cards
 * @returns {FoundReview[]}
 */
function markPreviews(cards) {
  const SHORTEST_CUT = 60;
  const longest = tally.best(cards, ({ text }) => text.length)?.text.length ?? 0;
  const atLimit = (/** @type {Card} */ { text }) =>
    text.length >= Math.max(SHORTEST_CUT, 0.85 * longest) && wording.trailsOff(text);
  const hasLimit = cards.filter(atLimit).length >= 2;
  return cards.map((card) => {
    const { expands, leftOut, ...review } = card;
    const cut = (expands && wording.trailsOff(card.text)) || (hasLimit && atLimit(card));
    return { ...review, preview: Boolean(leftOut || cut) };
  });
}
