import * as settings from "../../shared/settings.js";
import { keepPlace } from "../arrange/keep-place.js";
import { sift } from "./apply-filters.js";
import { createBadges } from "./badge/badge-manager.js";
import { createBar } from "./bar/bar.js";
import { highlightTerms } from "./highlight-terms.js";
import * as hosts from "./hosts.js";
import { surveyPage } from "./layout/measure-page.js";
import { watchWidths } from "./layout/watch-widths.js";
import { nextTask } from "./next-task.js";
import * as pageMarks from "./page-styles.js";
import { problemLine } from "./problem-line.js";

/** @import { Settings, Sort } from "../../shared/settings.js" */
/** @import { FoundList } from "../find/find-types.js" */
/** @import { BarActions, Ranking, Survey, View, ViewChoices } from "./ui-types.js" */

/**
 * Everything that ReviewRank draws in a page, and the shopper's choices of what to see.
 * @param {{ onSort: (sort: Sort) => void }} options
 * @returns {View}
 */
export function createView({ onSort }) {
  const badges = createBadges();
  const followWidths = watchWidths(refit);
  /** @type {ViewChoices} */
  const choices = { fold: false, feature: null, previewed: new WeakSet() };
  /** @type {ReturnType<typeof createBar> | undefined} */
  let bar;
  /** @type {{ about: string, host: HTMLElement, list: FoundList } | undefined} */
  let line;
  /** @type {Ranking | undefined} */
  let ranking;
  /** @type {Survey | undefined} Made while the server worked, for the next ranking. */
  let prepared;
  /** @type {Promise<void> | undefined} */
  let foldKnown;

  /** @type {BarActions} */
  const actions = {
    onSort,
    onFold() {
      const fold = !choices.fold;
      setFold({ fold });
      settings.write({ fold });
    },
    onFeature(feature) {
      choices.feature = feature === choices.feature ? null : feature;
      redraw();
    },
    onVisit(element) {
      if (choices.feature !== null && pageMarks.bearers("hidden").includes(element)) actions.onFeature(choices.feature);
      badges.visit(element);
    },
    onTheme: refit,
  };

  /** @param {Pick<Settings, "fold">} current */
  function setFold({ fold }) {
    if (fold === choices.fold) return;
    choices.fold = fold;
    if (ranking) keepPlace(ranking.lists, redraw);
  }

  async function followFoldSetting() {
    settings.watch(setFold);
    setFold(await settings.read());
  }

  function redraw() {
    if (ranking) bar?.update(sift(ranking, choices));
  }

  /**
   * Suits the bar and the badges, or the quiet line, to the shop's layout and colours.
   * @param {Survey} [known]
   */
  async function fit(known) {
    if (line) settle(line.host, [line.list], surveyPage([line.list]));
    if (!ranking || !bar) return;
    const { lists } = ranking;
    const reviews = lists.flatMap((list) => list.reviews);
    const holds = known && reviews.every(({ element }) => known.spots.get(element)?.parent.isConnected);
    const survey = holds ? known : surveyPage(lists);
    settle(bar.host, lists, survey);
    await badges.show(ranking, survey.spots);
  }

  /**
   * @param {HTMLElement} host
   * @param {FoundList[]} lists
   * @param {Survey} survey
   */
  function settle(host, lists, { head }) {
    followWidths(lists);
    const first = lists.find(({ container }) => container === head?.container)?.reviews[0];
    if (!head || !first) return host.remove();
    hosts.setScheme(head.scheme);
    hosts.putBefore(head.follower ?? first.element, host);
  }

  function refit() {
    prepared = undefined;
    fit();
  }

  function removeLine() {
    line?.host.remove();
    line = undefined;
  }

  function removeRanking() {
    if (!ranking) return;
    ranking = undefined;
    choices.feature = null;
    bar?.host.remove();
    badges.clear();
    highlightTerms([], null);
    pageMarks.clear();
  }

  return {
    async prepare(lists) {
      foldKnown ??= followFoldSetting();
      await nextTask();
      prepared = surveyPage(lists);
      bar ??= createBar(actions);
      badges.prepare(prepared.spots.size);
    },

    async show(latest) {
      removeLine();
      ranking = latest;
      if (!latest.reply.features.some(({ name }) => name === choices.feature)) choices.feature = null;
      for (const { reviews } of latest.lists) {
        for (const { element, preview } of reviews) if (preview) choices.previewed.add(element);
      }
      bar ??= createBar(actions);
      foldKnown ??= followFoldSetting();
      const drawn = fit(prepared);
      prepared = undefined;
      redraw();
      await Promise.all([drawn, foldKnown]);
    },

    showProblem(list, problem) {
      prepared = undefined;
      removeRanking();
      const about = JSON.stringify(problem);
      if (line?.about !== about) removeLine();
      line = { about, host: line?.host ?? problemLine(problem), list };
      fit();
    },

    clear() {
      removeRanking();
      removeLine();
      followWidths([]);
    },
  };
}
