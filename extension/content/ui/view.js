/**
 * Everything that ReviewRank draws in a page, and the shopper's choices of what to see.
 * @param {{ onSort: (sort: Sort) => void }} options
 * @returns {View}
 */
function createView({ onSort }) {
  const badges = createBadges();
  const followWidths = watchWidths(fit);
  /** @type {ViewChoices} */
  const choices = { fold: false, feature: null, previewed: new WeakSet() };
  /** @type {ReturnType<typeof createBar> | undefined} */
  let bar;
  /** @type {{ about: string, host: HTMLElement, list: FoundList } | undefined} */
  let line;
  /** @type {Ranking | undefined} */
  let ranking;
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
    onTheme: fit,
  };

  /** @param {Pick<Settings, "fold">} current */
  function setFold({ fold }) {
    if (fold === choices.fold) return;
    choices.fold = fold;
    redraw();
  }

  async function followFoldSetting() {
    settings.watch(setFold);
    setFold(await settings.read());
  }

  function redraw() {
    if (ranking) bar?.update(sift(ranking, choices));
  }

  /** Suits the bar and the badges to the shop's layout and colours, all read before anything is written. */
  async function fit() {
    if (line) settle([line.list], line.host);
    if (!ranking || !bar) return;
    const { lists, sort } = ranking;
    const planned = badges.plan(lists);
    settle(lists, bar.host);
    await badges.show(planned, sort);
  }

  /**
   * @param {FoundList[]} lists
   * @param {HTMLElement} host
   */
  function settle(lists, host) {
    followWidths(lists);
    const list = mainList(lists);
    if (!list) return host.remove();
    const sample = list.reviews.find(({ text }) => text) ?? list.reviews[0];
    const scheme = sample && colourScheme.of(sample);
    placeAbove(list, host);
    if (scheme) hosts.setScheme(scheme);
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
    async prepare(count) {
      await nextTask();
      bar ??= createBar(actions);
      badges.prepare(count);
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
      const drawn = fit();
      redraw();
      await Promise.all([drawn, foldKnown]);
    },

    showProblem(list, problem) {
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
