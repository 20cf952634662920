import { withoutClones } from "./arrange/carousels.js";
import { createDisplay } from "./display.js";
import { findReviews } from "./find/find-reviews.js";
import { mayHaveReviews } from "./find/known-sites.js";
import { plainReviews } from "./find/read-page.js";
import { createMoreReviews } from "./gather/more-reviews.js";
import { sameDetection } from "./review-identity.js";
import { createScorer } from "./score/scorer.js";
import * as tree from "./tree.js";
import { showState } from "./ui/data-attributes.js";
import { productIn } from "./watch/addresses.js";
import * as clicks from "./watch/clicks.js";
import { guardHydration } from "./watch/hydration-guard.js";
import { watchShopSort } from "./watch/shop-sort.js";
import { watchPage } from "./watch/watch-page.js";

/** @import { TabStatus } from "../shared/messages.js" */
/** @import { Sort } from "../shared/settings.js" */
/** @import { Detection } from "./find/find-types.js" */
/** @import { Run } from "./run-types.js" */

/** A shorter wait needs no explaining, and a message would only flash. */
const SLOW_MS = 500;

/**
 * Find, score, arrange, annotate; and again whenever the reviews change.
 * @param {Sort} defaultSort
 * @returns {Run}
 */
export function startRun(defaultSort) {
  const controller = new AbortController();
  const { signal } = controller;
  clicks.watch(signal);
  const shopSort = watchShopSort(followShopSort, signal);
  const more = createMoreReviews({ look, onChange: refresh }, signal);
  const display = createDisplay(
    {
      onSort: chooseSort,
      onAsk: chooseQuestion,
      onGather: more.start,
      onStopGathering: more.stop,
      onStale: refresh,
      isLooping: shopSort.isLooping,
    },
    signal,
  );
  const page = watchPage(scanOrFail, signal);
  const scorer = createScorer(refresh, signal);
  const hydration = guardHydration(withdraw, page.scanSoon, signal);

  /** @type {Detection | null} */
  let detection = null;
  /**
   * The last one that had reviews, as a shop may empty its list while it fetches the next.
   * @type {Detection | null}
   */
  let lastDetection = null;
  let lastProduct = productIn(location);
  /**
   * What the shopper chose for this product.
   * @type {{ sort?: Sort, dictionary?: string | null, question?: string | null, hasQuestionFailed?: boolean }}
   */
  let chosen = {};
  /** @type {TabStatus["state"]} */
  let state = "working";
  let latestDraw = 0;
  /** Whether the page shows `detection`. */
  let isDrawn = false;
  let slowTimer = 0;
  let isSlow = false;
  setState(state);

  /** @param {TabStatus["state"]} next */
  function setState(next) {
    state = next;
    showState(next);
  }

  /**
   * @param {boolean} touched The shop has touched the reviews' elements, which can remove our badges even if no review
   *   changed.
   * @returns {boolean} Whether the reviews had changed.
   */
  function scan(touched) {
    if (!chrome.runtime?.id) stop(); // The extension has been disabled or removed.
    if (signal.aborted || hydration.isUnderWay()) return false;
    const before = detection;
    // The search for shadow roots visits every element.
    const roots = mayHaveReviews(document, location) ? tree.findRoots() : [document];
    display.beforeScan(roots);
    const found = findReviews(document, new URL(location.href), roots);
    const lists = found?.lists.map(withoutClones) ?? [];
    display.afterScan(lists);
    page.follow(roots, lists);
    detection = found && { ...found, lists };
    let changed = !sameDetection(before, detection);
    if (detection) {
      if (isAnotherProduct(detection)) {
        chosen = {};
        lastDetection = null;
        shopSort.reset();
        display.startOver();
        changed = true;
      }
      if (changed && shopSort.caused(lastDetection?.lists ?? [], lists)) {
        chosen = { dictionary: chosen.dictionary, sort: "shop" };
        display.forgetPlace();
      }
      lastDetection = detection;
      lastProduct = productIn(location);
    }
    if (changed || touched || !isDrawn) draw(true);
    else if (more.checkControls(sight())) draw();
    else showState(state); // A page that re-renders may have removed the attribute.
    return changed;
  }

  /**
   * A single-page shop may leave its title as it was, and some put the sort in the path.
   * @param {Detection} latest
   */
  function isAnotherProduct({ product }) {
    if (!lastDetection) return false;
    return (
      lastDetection.product.title !== product.title || (lastProduct !== productIn(location) && !shopSort.isInUse())
    );
  }

  /**
   * If the scan throws, restores the page and reports the error state.
   * @param {boolean} touched
   */
  function scanOrFail(touched) {
    try {
      return scan(touched);
    } catch (error) {
      detection = null;
      withdraw();
      setState("error");
      throw error;
    }
  }

  const sight = () => detection && { detection, reviews: plainReviews(display.shownIn(detection.lists)) };

  /** The page as it is now, for gathering. */
  function look() {
    if (!page.catchUp()) scanOrFail(false);
    return sight();
  }

  function askForScores() {
    const inPage = detection?.lists.flatMap((list) => list.reviews) ?? [];
    const reviews = [...inPage, ...more.elsewhere().filter(({ isHiddenHere }) => !isHiddenHere)];
    const { dictionary = null, question = null } = chosen;
    scorer.ask(detection && { reviews, product: detection.product, dictionary, question });
  }

  /** @param {boolean} isWaiting */
  function timeWait(isWaiting) {
    if (isWaiting) {
      slowTimer ||= setTimeout(() => {
        isSlow = true;
        refresh();
      }, SLOW_MS);
    } else {
      clearTimeout(slowTimer);
      slowTimer = 0;
      isSlow = false;
    }
  }

  /** A question that the server refuses must not cost the shopper the ranking. */
  function dropFailedQuestion() {
    const answer = scorer.answer();
    if (!chosen.question || !answer || !("problem" in answer) || answer.problem.kind !== "failed") return;
    chosen = { ...chosen, question: null, hasQuestionFailed: true };
  }

  /** @param {boolean} hasScanned The shop's controls are to be looked for, which waits until the request has gone. */
  async function draw(hasScanned = false) {
    // A shop may empty its list between two pages, and "Stop" must stay.
    if (hydration.isUnderWay() || (!detection && more.isBusy())) return;
    const drawId = ++latestDraw;
    isDrawn = true;
    const now = sight();
    if (now) more.see(now);
    dropFailedQuestion();
    askForScores();
    if (hasScanned) more.checkControls(now);
    const answer = scorer.answer();
    timeWait(detection !== null && !answer);
    detection?.lists.forEach(hydration.guard);
    const { sort = defaultSort, question = null, hasQuestionFailed = false } = chosen;
    const options = { sort, question, hasQuestionFailed, isSlow, more: more.current() };
    let drawn;
    if (!detection) {
      display.clear();
      setState("no-reviews");
    } else if (!answer) {
      display.showWaiting(detection, options);
      setState("working");
    } else if ("problem" in answer) {
      display.showProblem(detection.lists, answer.problem);
      setState(answer.problem.kind === "not-running" ? "offline" : "error");
    } else drawn = display.showRanking(detection, answer, options);
    page.forgetChanges(drawn);
    if (!drawn) return;
    await drawn;
    if (drawId === latestDraw) setState(display.scored() > 0 ? "ranked" : "unscored");
  }

  /** Draws, after scanning again if the reviews have changed since the last scan. */
  function refresh() {
    if (!page.catchUp() && (detection || lastDetection) && !signal.aborted) draw();
  }

  /** @param {Sort} sort */
  function chooseSort(sort) {
    page.catchUp();
    chosen.sort = sort;
    chooseQuestion(null);
  }

  /** @param {string | null} question */
  function chooseQuestion(question) {
    page.catchUp();
    chosen = { ...chosen, question, hasQuestionFailed: false };
    refresh();
  }

  /** With no reviews in sight, what is being sorted is something else, such as a list of products. */
  function followShopSort() {
    if (detection || !isDrawn) chooseSort("shop");
  }

  /** Restores the page until the next draw. */
  function withdraw() {
    latestDraw++;
    isDrawn = false;
    timeWait(false);
    display.clear();
    setState("working");
  }

  function stop() {
    if (signal.aborted) return;
    controller.abort();
    withdraw();
    setState("off");
  }

  return {
    status() {
      const answer = scorer.answer();
      return {
        state,
        ranked: display.scored(),
        dictionary: answer && "reply" in answer ? answer.reply.dictionary : null,
        dictionaryChosen: Boolean(chosen.dictionary),
        problem: answer && "problem" in answer ? answer.problem : null,
      };
    },
    hasReviews: () => detection !== null,
    setSort(sort) {
      defaultSort = sort;
      chosen.sort = undefined;
      refresh();
    },
    setDictionary(name) {
      chosen.dictionary = name;
      refresh();
    },
    retry: scorer.retry,
    stop,
  };
}
