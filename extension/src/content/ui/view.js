import * as settings from "../../shared/settings.js";
import * as pageStyles from "../page-styles.js";
import { openingOf } from "../review-identity.js";
import { applyFilters } from "./apply-filters.js";
import { createBadgeManager } from "./badge/badge-manager.js";
import { createBar } from "./bar/bar.js";
import { highlightTerms } from "./highlight-terms.js";
import * as hosts from "./hosts.js";
import { measurePage } from "./layout/measure-page.js";
import { createNewReviewsNotice } from "./new-reviews.js";
import { nextTask } from "./next-task.js";
import { createPanel } from "./panel/panel.js";
import { problemLine } from "./problem-line.js";

/** @import { Settings, Sort } from "../../shared/settings.js" */
/** @import { BarActions, BarState, PageLayout, PlainReview, Ranking, View, ViewChoices } from "./ui-types.js" */

/**
 * Everything that ReviewRank draws in a page, and the shopper's choices of what to see.
 * @param {object} display
 * @param {(sort: Sort) => void} display.onSort
 * @param {() => void} display.onStale Asks for the same reviews to be shown again.
 * @param {(change: () => void) => void} display.keepPlace
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function createView({ onSort, onStale, keepPlace }, signal) {
  const badges = createBadgeManager(keepPlace);
  /** @type {ViewChoices} */
  const choices = { fold: false, feature: null, previewed: new Set() };
  /** @type {ReturnType<typeof createParts> | undefined} */
  let parts;
  /** @type {{ about: string, host: HTMLElement } | undefined} */
  let line;
  /** @type {Ranking | undefined} */
  let ranking;
  /** @type {BarState | undefined} */
  let state;
  /** @type {Promise<void> | undefined} */
  let foldSettingRead;

  /** @type {BarActions} */
  const actions = {
    onSort,
    onFold() {
      const fold = !choices.fold;
      setFold({ fold });
      settings.write({ fold });
    },
    onFeature(feature) {
      if (state && state.fixed === state.reviews.length) return openPanel({ feature });
      choices.feature = feature === choices.feature ? null : feature;
      onStale();
    },
    onVisit(element) {
      const list = ranking?.lists.find(({ reviews }) => reviews.some((review) => review.element === element));
      // Scrolling a carousel to a slide would put it out of step with its script.
      if (list?.fixed) return openPanel({ review: list.reviews.find((review) => review.element === element) });
      if (choices.feature !== null && pageStyles.get("hidden").has(element)) actions.onFeature(choices.feature);
      badges.visit(element);
    },
    onPanel: () => openPanel({ feature: choices.feature }),
    onTheme: onStale,
  };

  function createParts() {
    const bar = createBar(actions);
    const panel = createPanel();
    const notice = createNewReviewsNotice(actions.onVisit);
    // In the bar, they are inside any dialog of the shop's that keeps the focus to itself.
    bar.host.shadowRoot?.append(panel.element, notice.element);
    return { bar, panel, notice };
  }

  /** @param {{ feature?: string | null, review?: PlainReview }} options */
  function openPanel(options) {
    if (state) parts?.panel.open(state.reviews, { ...options, sort: state.sort });
  }

  /** @param {Pick<Settings, "fold">} current */
  function setFold({ fold }) {
    if (fold === choices.fold || signal.aborted) return;
    choices.fold = fold;
    if (ranking) onStale();
  }

  async function followFoldSetting() {
    settings.watch(setFold);
    setFold(await settings.read());
  }

  /**
   * @param {HTMLElement} host
   * @param {PageLayout["head"]} head
   */
  function placeAboveList(host, head) {
    if (!head) return host.remove();
    hosts.setScheme(head.scheme);
    hosts.putBefore(head.follower, host);
  }

  function removeLine() {
    line?.host.remove();
    line = undefined;
  }

  function removeRanking() {
    if (!ranking) return;
    ranking = undefined;
    state = undefined;
    startOver();
    parts?.bar.host.remove();
    badges.clear();
    highlightTerms([], null);
    pageStyles.clear();
  }

  function startOver() {
    choices.feature = null;
    parts?.panel.close();
    parts?.notice.reset();
  }

  return {
    startOver,

    async prepare(lists) {
      foldSettingRead ??= followFoldSetting();
      await nextTask();
      parts ??= createParts();
      badges.prepare(lists.flatMap(({ reviews }) => reviews).length);
    },

    async show(latest) {
      removeLine();
      ranking = latest;
      for (const { reviews } of latest.lists) {
        for (const review of reviews) if (review.preview) choices.previewed.add(openingOf(review));
      }
      parts ??= createParts();
      foldSettingRead ??= followFoldSetting();
      const layout = measurePage(latest.lists);
      placeAboveList(parts.bar.host, layout.head);
      const drawn = badges.show(latest, layout.placements);
      state = applyFilters(latest, choices);
      choices.feature = state.chosen;
      parts.bar.update(state);
      parts.panel.update(state.reviews);
      await Promise.all([drawn, foldSettingRead]);
    },

    announceNewReviews() {
      if (ranking) parts?.notice.update(ranking.lists);
    },

    showProblem(lists, problem) {
      removeRanking();
      const about = JSON.stringify(problem);
      if (line?.about !== about) removeLine();
      line ??= { about, host: problemLine(problem) };
      placeAboveList(line.host, measurePage(lists).head);
    },

    clear() {
      removeRanking();
      removeLine();
    },
  };
}
