/**
 * Reads all that drawing needs of the shop's layout and colours. Nothing that it finds depends on the reviews' order,
 * so it can be done before they move, while the browser has the answers at hand.
 */
const surveyPage = (() => {
  /** @type {WeakMap<Node, boolean>} By a list's container: whether its badges go last in their reviews. */
  const goesLast = new WeakMap();

  /**
   * @param {FoundList} list
   * @returns {[HTMLElement, PlacedSpot][]}
   */
  function spotsIn({ container, reviews }) {
    const spots = badgeSpots(reviews);
    if (spots[0] && !goesLast.has(container)) goesLast.set(container, countsChildren(spots[0].parent));
    const last = goesLast.get(container) ?? false;
    return spots.map((spot, index) => [reviews[index].element, { ...spot, last: last || spot.layout === "cell" }]);
  }

  /**
   * @param {FoundList[]} lists
   * @returns {Survey}
   */
  return (lists) => {
    const list = mainList(lists);
    const sample = list?.reviews.find(({ text }) => text) ?? list?.reviews[0];
    return {
      spots: new Map(lists.flatMap(spotsIn)),
      head: list && sample && { container: list.container, follower: barSpot(list), scheme: colourScheme.of(sample) },
    };
  };
})();
