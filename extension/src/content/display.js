import { arrange, restore } from "./arrange/arrange.js";
import { keepInfiniteScroll } from "./arrange/infinite-scroll.js";
import { sortReviews } from "./arrange/sort-reviews.js";
import { createSurveyor } from "./arrange/survey.js";
import { followTabOrder } from "./arrange/tab-order.js";
import { withoutTransitions } from "./arrange/transitions.js";
import * as pageStyles from "./page-styles.js";
import { createPlaceKeeper } from "./place/keep-place.js";
import { createReturnToPlace } from "./place/return-to-place.js";
import { removeCopies } from "./remove-copies.js";
import { contentOf, openingOf } from "./review-identity.js";
import * as tree from "./tree.js";
import { createScoreAttributes } from "./ui/data-attributes.js";
import { createView } from "./ui/view.js";
import { watchLayout } from "./watch/watch-layout.js";

/** @import { ScoredReview } from "../shared/api.js" */
/** @import { ServerProblem } from "../shared/messages.js" */
/** @import { Sort } from "../shared/settings.js" */
/** @import { Arrangement } from "./arrange/arrange-types.js" */
/** @import { Detection, FoundList, FoundReview, PageRoot } from "./find/find-types.js" */
/** @import { DisplayOptions, Scores } from "./run-types.js" */
/** @import { Ranking } from "./ui/ui-types.js" */

/**
 * Looks up each review's entry, in the shop's order. Reviews with the same content have one each.
 * @param {Scores["byContent"]} byContent
 */
function scoresFrom(byContent) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return (/** @type {Pick<FoundReview, "title" | "text">} */ review) => {
    const content = contentOf(review);
    const earlier = seen.get(content) ?? 0;
    seen.set(content, earlier + 1);
    return byContent.get(content)?.[earlier] ?? null;
  };
}

/**
 * Everything that ReviewRank does to the reviews of a page: their order, their marks and the view.
 * @param {object} run
 * @param {(sort: Sort) => void} run.onSort
 * @param {(question: string | null) => void} run.onAsk
 * @param {() => void} run.onGather
 * @param {() => void} run.onStopGathering
 * @param {() => void} run.onStale The same reviews need drawing again.
 * @param {(container: Node) => boolean} run.isLooping
 * @param {AbortSignal} signal
 */
export function createDisplay({ onStale, isLooping, ...actions }, signal) {
  const surveyor = createSurveyor(isLooping);
  const marks = createScoreAttributes();
  const returning = createReturnToPlace(onStale, signal);
  const place = createPlaceKeeper(returning.save, signal);
  const view = createView({ ...actions, onStale, keepPlace: (change) => draw(found, change) }, signal);
  const followLayout = watchLayout(surveyor.signature, onStale, signal);
  const infiniteScroll = keepInfiniteScroll(signal);
  /** @type {FoundList[]} The lists of the last draw, in the shop's order. */
  let found = [];
  /** @type {{ ranking: Ranking, scores: Scores } | null} */
  let drawn = null;
  /** @type {Arrangement[]} */
  let arrangements = [];
  let hasDrawn = false;
  let isFirstScan = true;
  followTabOrder(() => arrangements, signal);

  /**
   * @param {Detection} detection
   * @param {Scores} scores
   * @param {DisplayOptions} options
   * @param {(review: FoundReview) => ScoredReview | null | undefined} [standIn] For a review that has no entry yet.
   * @returns {Promise<void>}
   */
  function rank(detection, scores, options, standIn) {
    restore();
    const scoreOf = scoresFrom(scores.byContent);
    const surveyed = surveyor.survey(detection.lists).map((list) => ({
      ...list,
      reviews: list.reviews.map((review) => ({ ...review, score: scoreOf(review) ?? standIn?.(review) ?? null })),
    }));
    const elsewhere = options.more.elsewhere.map((review) => ({
      ...review,
      score: review.isHiddenHere ? (scores.byContent.get(contentOf(review))?.[0] ?? null) : scoreOf(review),
    }));
    const answered = options.question === null ? null : scores.question;
    // When no review mentions the question, their relevance is noise and the order stays.
    const hasAnswers = surveyed.some(({ reviews }) => reviews.some(({ shown, score }) => shown && score?.answer));
    const sort = answered !== null && hasAnswers ? "relevance" : options.sort;
    const lists = surveyed.map((list) => ({ ...list, reviews: sortReviews(list.reviews, list.fixed ? "shop" : sort) }));
    const { criticalUrl, criticalNeedsSignIn } = detection;
    const ranking = { ...options, lists, elsewhere, reply: scores.reply, answered, criticalUrl, criticalNeedsSignIn };
    drawn = { ranking, scores };
    hasDrawn = true;
    marks.set(lists);
    // The badges and the filters come first, since the spacing to keep is that of the list with them.
    const shown = view.show(ranking);
    const movable = lists.filter(({ fixed }) => !fixed && sort !== "shop");
    const outcome = arrange(movable);
    if (outcome.failed.length > 0) {
      outcome.failed.forEach(surveyor.noteFailure);
      return rank(detection, scores, options, standIn);
    }
    arrangements = outcome.arrangements;
    const order = pageStyles.get("order");
    infiniteScroll.follow(
      movable.map(({ reviews }) => reviews.map(({ element }) => element).filter((card) => order.has(card))),
    );
    followLayout(lists);
    return shown;
  }

  function unrank() {
    drawn = null;
    marks.set([]);
    restore();
    arrangements = [];
    infiniteScroll.follow([]);
    followLayout([]);
  }

  /**
   * @template Result
   * @param {FoundList[]} lists
   * @param {() => Result} change
   */
  function draw(lists, change) {
    found = lists;
    infiniteScroll.interrupt();
    const cards = lists.flatMap(({ reviews }) => reviews.map(({ element }) => element));
    return place.keep(lists, () => withoutTransitions(cards, change));
  }

  /**
   * @param {FoundList[]} lists
   * @param {ServerProblem | null} problem Without one, the line says that the scores are on their way.
   */
  function showLine(lists, problem) {
    draw(lists, () => {
      unrank();
      const surveyed = surveyor.survey(lists);
      view.showLine(surveyed, problem);
      hasDrawn = true;
      followLayout(surveyed);
    });
    if (problem) place.settle(lists);
  }

  /** Leaves the page as it was. */
  function clear() {
    draw(found, () => {
      unrank();
      view.clear();
      pageStyles.clear();
    });
    found = [];
  }

  return {
    /** Leaves the page as it was, along with any copies that the shop has made of it. */
    clear() {
      clear();
      if (hasDrawn && signal.aborted) removeCopies(tree.findRoots(), marks.has);
    },

    /** @param {PageRoot[]} roots About to be searched for reviews. */
    beforeScan(roots) {
      if (hasDrawn) removeCopies(roots, marks.has);
    },

    /** @param {FoundList[]} lists */
    afterScan(lists) {
      if (isFirstScan) place.settle(lists);
      isFirstScan = false;
    },

    /** The shop has sorted its reviews. */
    forgetPlace: place.forget,

    /** The page shows another product. */
    startOver() {
      place.forget();
      view.startOver();
    },

    /**
     * @param {Detection} detection
     * @param {Scores} scores
     * @param {DisplayOptions} options
     */
    async showRanking(detection, scores, options) {
      const shown = draw(detection.lists, () => rank(detection, scores, options));
      place.settle(detection.lists);
      returning.restore(detection.lists);
      view.announceNewReviews();
      await shown;
    },

    /**
     * While scores are on their way, the reviews that had one keep it, even if they have been expanded, so that
     * nothing moves twice. New ones wait at the end.
     * @param {Detection} detection
     * @param {DisplayOptions} options
     */
    showWaiting(detection, options) {
      const before = drawn?.ranking.lists.flatMap(({ reviews }) => reviews).filter(({ score }) => score) ?? [];
      const contents = new Set(detection.lists.flatMap(({ reviews }) => reviews.map(contentOf)));
      const changed = before.filter((review) => !contents.has(contentOf(review)));
      const byOpening = new Map(changed.map((review) => [openingOf(review), review.score]));
      const scores = drawn?.scores;
      const isStillKnown = (/** @type {{ title: string | null, text: string }} */ review) =>
        scores?.byContent.has(contentOf(review));
      if (scores && (changed.length < before.length || options.more.elsewhere.some(isStillKnown))) {
        draw(detection.lists, () => rank(detection, scores, options, (review) => byOpening.get(openingOf(review))));
      } else if (options.isSlow) showLine(detection.lists, null);
      else if (drawn) {
        found = detection.lists;
        clear();
      }
      view.prepare(detection.lists);
    },

    showProblem: showLine,
    shownIn: surveyor.shownIn,

    /** How many reviews have a score. Those that the shop hides count only if it hides them all. */
    scored() {
      const scored = drawn?.ranking.lists
        .flatMap(({ reviews }) => reviews)
        .filter(({ score }) => score?.helpfulness != null);
      const elsewhere = drawn?.ranking.elsewhere.filter(({ score }) => score?.helpfulness != null).length ?? 0;
      return (scored?.filter(({ shown }) => shown).length || (scored?.length ?? 0)) + elsewhere;
    },
  };
}
