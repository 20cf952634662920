import { prepareFormats } from "../../shared/i18n.js";
import * as settings from "../../shared/settings.js";
import * as pageStyles from "../page-styles.js";
import { openingOf } from "../review-identity.js";
import { applyFilters } from "./apply-filters.js";
import { createBadgeManager } from "./badge/badge-manager.js";
import { createBar } from "./bar/bar.js";
import { highlight } from "./highlight.js";
import * as hosts from "./hosts.js";
import { measurePage } from "./layout/measure-page.js";
import { createNewReviewsNotice } from "./new-reviews.js";
import { nextTask } from "./next-task.js";
import { createPanel } from "./panel/panel.js";
import { isSameSelection, selectTopic } from "./select-topic.js";
import { problemLine, workingLine } from "./status-lines.js";

/** @import { Settings, Sort } from "../../shared/settings.js" */
/** @import { BarActions, BarState, PageLayout, PlainReview, Ranking, Selection, Topic, View, ViewChoices } from "./ui-types.js" */

/**
 * Everything that ReviewRank draws in a page, and the shopper's choices of what to see.
 * @param {object} display
 * @param {(sort: Sort) => void} display.onSort
 * @param {(question: string | null) => void} display.onAsk
 * @param {() => void} display.onGather
 * @param {() => void} display.onStopGathering
 * @param {() => void} display.onStale Asks for the same reviews to be shown again.
 * @param {(change: () => void) => void} display.keepPlace
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function createView({ onSort, onAsk, onGather, onStopGathering, onStale, keepPlace }, signal) {
  const badges = createBadgeManager(keepPlace);
  /** @type {ViewChoices} */
  const choices = { fold: false, topic: null, previewed: new Set() };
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
  /** Whether the shopper has asked a question and has yet to see its answers. */
  let isAwaitingAnswers = false;

  /** @type {BarActions} */
  const actions = {
    onSort,
    onGather,
    onStopGathering,
    onFold() {
      const fold = !choices.fold;
      setFold({ fold });
      settings.write({ fold });
    },
    onAsk(question) {
      isAwaitingAnswers = question !== null;
      if (question !== null) choices.topic = null;
      onAsk(question);
    },
    onTopic(topic) {
      const selection = state && selectTopic(topic, state);
      if (selection && isOutOfReach(selection)) return openPanel({ topic });
      const isShowing = selection && state?.selection && isSameSelection(selection, state.selection);
      choices.topic = isShowing ? null : topic;
      actions.onAsk(null);
    },
    onVisit(review) {
      const card = ranking?.lists.flatMap(({ reviews }) => reviews).find((other) => other === review)?.element;
      // Scrolling a carousel to a slide would put it out of step with its script.
      if (card && state?.movable.includes(review)) visit(card);
      else openPanel({ review });
    },
    onPanel: () => openPanel({ topic: state?.selection?.topic }),
    onTheme: onStale,
  };

  function createParts() {
    const bar = createBar(actions);
    const panel = createPanel();
    const notice = createNewReviewsNotice(visit);
    // In the bar, they are inside any dialog of the shop's that keeps the focus to itself.
    bar.host.shadowRoot?.append(panel.element, notice.element);
    return { bar, panel, notice };
  }

  /** @param {HTMLElement} card */
  function visit(card) {
    if (choices.topic && pageStyles.get("hidden").has(card)) actions.onTopic(null);
    badges.visit(card);
  }

  /** @param {Selection} selection Whether only the panel can bring its reviews forward. */
  function isOutOfReach({ marks }) {
    const isMarked = (/** @type {PlainReview} */ review) => marks.has(review);
    return marks.size > 0 && (!state?.movable.some(isMarked) || state.elsewhere.some(isMarked));
  }

  /** @param {{ topic?: Topic | null, review?: PlainReview }} options */
  function openPanel(options) {
    if (state) parts?.panel.open(state, { ...options, sort: state.sort });
  }

  /** @param {BarState} latest */
  function showAnswers({ question, answered, selection }) {
    if (!isAwaitingAnswers || question !== answered) return;
    isAwaitingAnswers = false;
    if (selection && isOutOfReach(selection)) openPanel({ topic: selection.topic });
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
    highlight([], null);
    pageStyles.clear();
  }

  function startOver() {
    choices.topic = null;
    parts?.panel.close();
    parts?.notice.reset();
  }

  return {
    startOver,

    async prepare(lists) {
      foldSettingRead ??= followFoldSetting();
      await nextTask();
      prepareFormats();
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
      if (!state.selection) choices.topic = null;
      parts.bar.update(state);
      parts.panel.update(state);
      showAnswers(state);
      await Promise.all([drawn, foldSettingRead]);
    },

    announceNewReviews() {
      if (ranking) parts?.notice.update(ranking.lists);
    },

    showLine(lists, problem) {
      removeRanking();
      const about = JSON.stringify(problem);
      if (line?.about !== about) removeLine();
      line ??= { about, host: problem ? problemLine(problem) : workingLine() };
      placeAboveList(line.host, measurePage(lists).head);
    },

    clear() {
      removeRanking();
      removeLine();
    },
  };
}
