/** Turns the cards that a layer found into lists of siblings that can be reordered. */
const groupCards = (() => {
  /**
   * For each card, the elements from itself up to the outermost wrapper that holds no other card.
   * @param {Card[]} cards
   */
  function wrappersOf(cards) {
    /** @type {Map<Node, number>} How many cards an element holds, counted up to two. */
    const held = new Map();
    for (const { element } of cards) {
      for (let node = element.parentNode; node && held.get(node) !== 2; node = node.parentNode) {
        held.set(node, held.has(node) ? 2 : 1);
      }
    }
    const chains = cards.map(({ element }) => {
      const chain = [element];
      for (let up = element.parentElement; up && held.get(up) === 1; up = up.parentElement) chain.push(up);
      return chain;
    });
    const holdsLists = new Set([...held].filter(([, count]) => count === 2).map(([node]) => node.parentNode));
    const usual = cards.length === 1 ? 1 : Math.min(...chains.map((chain) => chain.length));
    // A card alone in its row or section would climb to stand beside whole lists: it stops where the others do.
    return chains.map((chain) =>
      cards.length === 1 || holdsLists.has(chain[chain.length - 1].parentNode) ? chain.slice(0, usual) : chain,
    );
  }

  /** @param {Card[]} cards In document order. @returns {FoundList[]} */
  return (cards) => {
    const wrappers = wrappersOf(cards);
    const reviews = cards.map((card, i) => ({ ...card, element: wrappers[i][wrappers[i].length - 1] }));
    const byParent = Map.groupBy(reviews, ({ element }) => /** @type {Element | ShadowRoot} */ (element.parentNode));
    return [...byParent].map(([container, reviews]) => ({ container, reviews }));
  };
})();
