import { createArranger } from "./arrange/arrange.js";
import * as copies from "./arrange/copies.js";
import { keepPlace } from "./arrange/keep-place.js";
import { sortReviews } from "./arrange/sort-reviews.js";
import { contentOf } from "./review-identity.js";
import { createScoreAttributes } from "./ui/data-attributes.js";
import { createView } from "./ui/view.js";

/** @import { ServerProblem } from "../shared/messages.js" */
/** @import { Sort } from "../shared/settings.js" */
/** @import { FoundList, FoundReview } from "./find/find-types.js" */
/** @import { PlacedRanking, Scores, ShopDetection, ShopList } from "./run-types.js" */

/**
 * Everything that ReviewRank does to the reviews of a page: their order, their marks and the view.
 * @param {(sort: Sort) => void} onSort
 */
export function createDisplay(onSort) {
  const arranger = createArranger();
  const marks = createScoreAttributes();
  const view = createView({ onSort });
  /** @type {PlacedRanking | null} */
  let ranking = null;
  /** @type {Set<string> | undefined} The content of the reviews that were on the page at the last draw. */
  let knownContents;

  /**
   * @param {FoundList[]} lists Their reviews count as known from now on.
   * @returns {Set<Element>} The reviews that were not known before.
   */
  function takeNewReviews(lists) {
    const reviews = lists.flatMap((list) => list.reviews);
    const contents = reviews.map(contentOf);
    const unread = reviews.filter((_, i) => !knownContents?.has(contents[i]));
    knownContents = new Set(contents);
    return new Set(unread.map(({ element }) => element));
  }

  /** @param {PlacedRanking} next */
  function annotate(next) {
    ranking = next;
    marks.set(next.lists.flatMap(({ reviews }) => reviews));
    return view.show(next);
  }

  function unrank() {
    ranking = null;
    marks.set([]);
    arranger.restoreAllBut([]);
  }

  /** Leaves the page as it was. */
  function clear() {
    const undo = () => {
      view.clear();
      unrank();
    };
    if (ranking?.lists.some(({ container }) => container.isConnected)) keepPlace(ranking.lists, undo);
    else undo();
  }

  /**
   * Restores the shop's order, and removes our attributes, where the shop has copied ranked reviews.
   * @param {FoundList[]} lists
   */
  function resetCopies(lists) {
    const copied = lists.filter(({ reviews }) => reviews.some(({ element }) => marks.isCopy(element)));
    if (copied.length === 0) return;
    keepPlace(copied, () => {
      for (const list of copied.map(arranger.inShopOrder)) {
        arranger.arrange(list, copies.inShopOrder(list.reviews, marks.isCopy));
        arranger.release(list.container);
      }
      view.clear();
      unrank();
      copied.forEach(copies.scrub);
    });
  }

  return {
    clear,

    /**
     * Starts tracking the page's current lists, and restores all others.
     * @param {FoundList[]} lists
     */
    adopt(lists) {
      if (!knownContents) takeNewReviews(lists);
      resetCopies(lists);
      arranger.restoreAllBut(lists);
      return lists.map(arranger.inShopOrder);
    },

    /**
     * @param {ShopDetection} finding
     * @param {Scores} scores
     * @param {Sort} sort
     * @param {(container: Node) => boolean} isLeftAlone
     */
    showRanking({ lists, criticalUrl }, { reply, byContent }, sort, isLeftAlone) {
      /** @type {Map<string, number>} */
      const seen = new Map();
      /**
       * @param {FoundReview} review
       * @param {number} place
       */
      function withScore(review, place) {
        const content = contentOf(review);
        const earlier = seen.get(content) ?? 0;
        seen.set(content, earlier + 1);
        return { ...review, place, score: byContent.get(content)?.[earlier] ?? null };
      }

      const sorted = lists.map(({ container, reviews }) => ({
        container,
        reviews: sortReviews(reviews.map(withScore), isLeftAlone(container) ? "shop" : sort),
      }));
      function show() {
        for (const [i, list] of lists.entries()) arranger.arrange(list, sorted[i].reviews);
        return annotate({ lists: sorted, reply, sort, criticalUrl });
      }
      return keepPlace(lists, show, takeNewReviews(lists));
    },

    /**
     * While scores are on their way: gets the view ready, and takes the badge off each element that no longer holds
     * the review it was made for.
     * @param {FoundList[]} lists
     */
    showWaiting(lists) {
      view.prepare(lists);
      if (!ranking) return;
      const contents = new Map(
        lists.flatMap(({ reviews }) => reviews.map((review) => [review.element, contentOf(review)])),
      );
      /** @param {FoundReview} review */
      const isUnchanged = (review) => contents.get(review.element) === contentOf(review);
      if (ranking.lists.every(({ reviews }) => reviews.every(isUnchanged))) return;
      const kept = ranking.lists
        .map(({ container, reviews }) => ({ container, reviews: reviews.filter(isUnchanged) }))
        .filter(({ reviews }) => reviews.length > 0);
      annotate({ ...ranking, lists: kept });
    },

    /**
     * @param {ShopList[]} lists
     * @param {ServerProblem} problem
     */
    showProblem(lists, problem) {
      const unread = takeNewReviews(lists);
      if (ranking) keepPlace(lists, unrank, unread);
      view.showProblem(lists[0], problem);
    },

    /** How many reviews have a score. */
    scored: () =>
      ranking?.lists.flatMap(({ reviews }) => reviews).filter(({ score }) => score?.helpfulness != null).length ?? 0,
  };
}
