import * as settings from "../../shared/settings.js";
import { keepPlace } from "../arrange/keep-place.js";
import { applyFilters } from "./apply-filters.js";
import { createBadgeManager } from "./badge/badge-manager.js";
import { createBar } from "./bar/bar.js";
import { highlightTerms } from "./highlight-terms.js";
import * as hosts from "./hosts.js";
import { measurePage } from "./layout/measure-page.js";
import { watchWidths } from "./layout/watch-widths.js";
import { nextTask } from "./next-task.js";
import * as pageStyles from "./page-styles.js";
import { problemLine } from "./problem-line.js";

/** @import { Settings, Sort } from "../../shared/settings.js" */
/** @import { FoundList } from "../find/find-types.js" */
/** @import { BarActions, Ranking, PageLayout, View, ViewChoices } from "./ui-types.js" */

/**
 * Everything that ReviewRank draws in a page, and the shopper's choices of what to see.
 * @param {{ onSort: (sort: Sort) => void }} options
 * @returns {View}
 */
export function createView({ onSort }) {
  const badges = createBadgeManager();
  const followWidths = watchWidths(refit);
  /** @type {ViewChoices} */
  const choices = { fold: false, feature: null, previewed: new WeakSet() };
  /** @type {ReturnType<typeof createBar> | undefined} */
  let bar;
  /** @type {{ about: string, host: HTMLElement, list: FoundList } | undefined} */
  let line;
  /** @type {Ranking | undefined} */
  let ranking;
  /** @type {PageLayout | undefined} Measured while the server worked, for the next ranking. */
  let prepared;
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
      choices.feature = feature === choices.feature ? null : feature;
      redraw();
    },
    onVisit(element) {
      if (choices.feature !== null && pageStyles.elementsWith("hidden").includes(element))
        actions.onFeature(choices.feature);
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
    if (ranking) bar?.update(applyFilters(ranking, choices));
  }

  /**
   * Fits the bar and the badges, or the problem line, to the shop's layout and colours.
   * @param {PageLayout} [known]
   */
  async function fit(known) {
    if (line) placeAboveList(line.host, [line.list], measurePage([line.list]));
    if (!ranking || !bar) return;
    const { lists } = ranking;
    const reviews = lists.flatMap((list) => list.reviews);
    const isCurrent = known && reviews.every(({ element }) => known.placements.get(element)?.parent.isConnected);
    const layout = isCurrent ? known : measurePage(lists);
    placeAboveList(bar.host, lists, layout);
    await badges.show(ranking, layout.placements);
  }

  /**
   * @param {HTMLElement} host
   * @param {FoundList[]} lists
   * @param {PageLayout} layout
   */
  function placeAboveList(host, lists, { head }) {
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
    pageStyles.clear();
  }

  return {
    async prepare(lists) {
      foldSettingRead ??= followFoldSetting();
      await nextTask();
      prepared = measurePage(lists);
      bar ??= createBar(actions);
      badges.prepare(prepared.placements.size);
    },

    async show(latest) {
      removeLine();
      ranking = latest;
      if (!latest.reply.features.some(({ name }) => name === choices.feature)) choices.feature = null;
      for (const { reviews } of latest.lists) {
        for (const { element, preview } of reviews) if (preview) choices.previewed.add(element);
      }
      bar ??= createBar(actions);
      foldSettingRead ??= followFoldSetting();
      const drawn = fit(prepared);
      prepared = undefined;
      redraw();
      await Promise.all([drawn, foldSettingRead]);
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
