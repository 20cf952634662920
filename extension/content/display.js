/**
 * Everything that ReviewRank does to the reviews of a page: their order, their marks and the view.
 * @param {(sort: Sort) => void} onSort
 */
function createDisplay(onSort) {
  const arranger = createArranger();
  const marks = createScoreMarks();
  const view = createView({ onSort });
  /** @type {Ranking | null} */
  let ranking = null;

  /** @param {Ranking} next */
  function annotate(next) {
    ranking = next;
    marks.set(next.lists.flatMap(({ reviews }) => reviews));
    return view.show(next);
  }

  /**
   * Measuring the page costs a layout, so it is done only when something will move.
   * @param {FoundList} list
   */
  function standsInOrder({ container, reviews }) {
    let next = 0;
    for (const child of container.children) if (child === reviews[next]?.element) next++;
    return next === reviews.length;
  }

  function unrank() {
    ranking = null;
    marks.set([]);
    arranger.restoreAllBut([]);
  }

  return {
    /**
     * Takes up the lists that the page has now, and lets go of all others.
     * @param {FoundList[]} lists
     */
    adopt(lists) {
      arranger.restoreAllBut(lists);
      return lists.map(arranger.inShopOrder);
    },

    /**
     * @param {Finding} finding With its lists as `adopt` gave them.
     * @param {Scores} scores
     * @param {Sort} sort
     */
    showRanking({ lists, criticalUrl }, { reply, byContent }, sort) {
      /** @type {Map<string, number>} */
      const copies = new Map();
      /** @param {FoundReview} review */
      function withScore(review) {
        const content = contentOf(review);
        const copy = copies.get(content) ?? 0;
        copies.set(content, copy + 1);
        return { ...review, score: byContent.get(content)?.[copy] ?? null };
      }

      const sorted = lists.map(({ container, reviews }) => ({
        container,
        reviews: sortReviews(reviews.map(withScore), sort),
      }));
      const arrange = () => {
        for (const [i, list] of lists.entries()) arranger.arrange(list, sorted[i].reviews);
      };
      if (sorted.every(standsInOrder)) arrange();
      else keepPlace(lists, arrange);
      return annotate({ lists: sorted, reply, sort, criticalUrl });
    },

    /**
     * Until new scores come, takes the badge off each element that no longer holds the review it was made for.
     * @param {FoundList[]} lists
     */
    dropStale(lists) {
      if (!ranking) return;
      const contents = new Map(
        lists.flatMap(({ reviews }) => reviews.map((review) => [review.element, contentOf(review)])),
      );
      /** @param {FoundReview} review */
      const holds = (review) => contents.get(review.element) === contentOf(review);
      if (ranking.lists.every(({ reviews }) => reviews.every(holds))) return;
      const kept = ranking.lists
        .map(({ container, reviews }) => ({ container, reviews: reviews.filter(holds) }))
        .filter(({ reviews }) => reviews.length > 0);
      annotate({ ...ranking, lists: kept });
    },

    /**
     * @param {ShopList[]} lists
     * @param {ServerProblem} problem
     */
    showProblem(lists, problem) {
      if (ranking) keepPlace(lists, unrank);
      view.showProblem(lists[0], problem);
    },

    /** Leaves the page as it was. */
    clear() {
      view.clear();
      unrank();
    },

    /** How many reviews bear a score. */
    scored: () =>
      ranking?.lists.flatMap(({ reviews }) => reviews).filter(({ score }) => score?.helpfulness != null).length ?? 0,
  };
}
