/**
 * Everything that ReviewRank draws in a page, and the shopper's choices of what to see.
 * @param {{ onSort: (sort: Sort) => void }} options
 * @returns {View}
 */
function createView({ onSort }) {
  const badges = createBadges();
  /** @type {ViewChoices} */
  const choices = { fold: false, feature: null, previewed: new WeakSet() };
  /** @type {ReturnType<typeof createBar> | undefined} */
  let bar;
  /** @type {{ kind: string, host: HTMLElement } | undefined} */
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
    if (!ranking || !bar) return;
    const { lists, sort } = ranking;
    const planned = badges.plan(lists);
    // One or two featured reviews often stand above the list proper.
    const longest = Math.max(...lists.map(({ reviews }) => reviews.length));
    const main = lists.find(({ reviews }) => reviews.length > 2 || reviews.length * 2 >= longest);
    if (main) settle(main, bar.host);
    else bar.host.remove();
    await badges.show(planned, sort);
  }

  /**
   * @param {FoundList} list
   * @param {HTMLElement} host
   */
  function settle(list, host) {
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
    removeEventListener("resize", fit);
    bar?.host.remove();
    badges.clear();
    highlightTerms([], null);
    pageMarks.clear();
  }

  return {
    async show(latest) {
      removeLine();
      ranking = latest;
      if (!latest.reply.features.some(({ name }) => name === choices.feature)) choices.feature = null;
      for (const { reviews } of latest.lists) {
        for (const { element, preview } of reviews) if (preview) choices.previewed.add(element);
      }
      bar ??= createBar(actions);
      foldKnown ??= followFoldSetting();
      addEventListener("resize", fit);
      const drawn = fit();
      redraw();
      await Promise.all([drawn, foldKnown]);
    },

    showProblem(list, problem) {
      removeRanking();
      if (line?.kind !== problem.kind) removeLine();
      line ??= { kind: problem.kind, host: problemLine(problem) };
      settle(list, line.host);
    },

    clear() {
      removeRanking();
      removeLine();
    },
  };
}
