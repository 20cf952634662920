import { createDisplay } from "./display.js";
import { findReviews } from "./find/find-reviews.js";
import { isNeverReviewed } from "./find/known-sites.js";
import { sameFinding } from "./review-identity.js";
import { createScorer } from "./score/scorer.js";
import * as tree from "./tree.js";
import { showState } from "./ui/data-attributes.js";
import * as clicks from "./watch/clicks.js";
import { guardHydration } from "./watch/hydration-guard.js";
import { watchShopSort } from "./watch/shop-sort.js";
import { watchPage } from "./watch/watch-page.js";

/** @import { TabStatus } from "../shared/messages.js" */
/** @import { Sort } from "../shared/settings.js" */
/** @import { Run, ShopFinding } from "./run-types.js" */

/**
 * Find, score, arrange, annotate; and again whenever the reviews change.
 * @param {Sort} defaultSort
 * @returns {Run}
 */
export function startRun(defaultSort) {
  const stopper = new AbortController();
  const { signal } = stopper;
  clicks.watch(signal);
  const display = createDisplay(chooseSort);
  const page = watchPage(lookOrFail, signal);
  const scorer = createScorer(refresh, signal);
  const shopSort = watchShopSort(signal);
  const hydration = guardHydration(withdraw, page.lookSoon, signal);

  /** @type {ShopFinding | null} */
  let finding = null;
  /** @type {ShopFinding | null} The last one that had reviews, as a shop may empty its list while it fetches the next. */
  let lastFinding = null;
  /** @type {{ sort?: Sort, dictionary?: string | null }} What the shopper chose for this product. */
  let chosen = {};
  /** @type {TabStatus["state"]} */
  let state = "working";
  let drawings = 0;
  /** Whether the page shows `finding`. */
  let isDrawn = false;
  setState(state);

  /** @param {TabStatus["state"]} next */
  function setState(next) {
    state = next;
    showState(next);
  }

  /**
   * @param {boolean} touched The shop has been at the reviews, and may have undone our work without changing them.
   * @returns {boolean} Whether the reviews had changed.
   */
  function look(touched) {
    if (!chrome.runtime?.id) stop(); // The extension has been disabled or removed.
    if (signal.aborted || hydration.isUnderWay()) return false;
    const before = finding;
    const roots = isNeverReviewed() ? [document] : tree.findRoots(); // The search for shadow roots visits every element.
    const found = findReviews(roots);
    const lists = display.adopt(found?.lists ?? []);
    page.follow(roots, lists);
    finding = found && { ...found, lists };
    const changed = !sameFinding(before, finding) || lists.some(({ shuffled }) => shuffled);
    if (finding) {
      if (lastFinding && lastFinding.product.title !== finding.product.title) {
        chosen = {};
        lastFinding = null;
      }
      if (changed && shopSort.caused(lastFinding?.lists ?? [], lists)) chosen.sort = "shop";
      lastFinding = finding;
    }
    if (changed) askForScores();
    if (changed || touched || !isDrawn) draw();
    else showState(state); // A page that draws itself anew may have wiped it.
    return changed;
  }

  /** @param {boolean} touched A page that trips us up is left as the shop made it. */
  function lookOrFail(touched) {
    try {
      return look(touched);
    } catch (error) {
      finding = null;
      withdraw();
      setState("error");
      throw error;
    }
  }

  function askForScores() {
    const reviews = finding?.lists.flatMap((list) => list.reviews) ?? [];
    scorer.ask(finding && { reviews, product: finding.product, dictionary: chosen.dictionary ?? null });
  }

  async function draw() {
    if (hydration.isUnderWay()) return;
    const drawing = ++drawings;
    isDrawn = true;
    const answer = scorer.answer();
    finding?.lists.forEach(hydration.guard);
    let drawn;
    if (!finding) {
      display.clear();
      setState("no-reviews");
    } else if (!answer) {
      display.showWaiting(finding.lists);
      setState("working");
    } else if ("problem" in answer) {
      display.showProblem(finding.lists, answer.problem);
      setState(answer.problem.kind === "not-running" ? "offline" : "error");
    } else drawn = display.showRanking(finding, answer, chosen.sort ?? defaultSort, shopSort.turnsByItself);
    page.forgetChanges(drawn);
    if (!drawn) return;
    await drawn;
    if (drawing === drawings) setState(display.scored() > 0 ? "ranked" : "unscored");
  }

  /** Draws, but never from a finding that the page has since left behind. */
  function refresh() {
    if (!page.catchUp() && finding && !signal.aborted) draw();
  }

  /** @param {Sort} sort */
  function chooseSort(sort) {
    page.catchUp();
    chosen.sort = sort;
    refresh();
  }

  /** Leaves the page as it was, until the next drawing. */
  function withdraw() {
    drawings++;
    isDrawn = false;
    display.clear();
    setState("working");
  }

  function stop() {
    if (signal.aborted) return;
    stopper.abort();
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
    hasReviews: () => finding !== null,
    setSort(sort) {
      defaultSort = sort;
      chosen.sort = undefined;
      refresh();
    },
    setDictionary(name) {
      chosen.dictionary = name;
      askForScores();
      refresh();
    },
    retry: scorer.retry,
    stop,
  };
}
