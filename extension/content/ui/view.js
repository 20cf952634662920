/**
 * Everything that ReviewRank draws in a page, and the shopper's choices of what to see.
 * @param {{ onSort: (sort: Sort) => void }} options
 * @returns {View}
 */
function createView({ onSort }) {
  const badges = createBadges();
  /** @type {ReturnType<typeof createBar> | undefined} */
  let bar;
  /** @type {{ kind: string, host: HTMLElement } | undefined} */
  let line;
  /** @type {Ranking | undefined} */
  let ranking;
  /** @type {Promise<void> | undefined} */
  let foldKnown;
  let fold = false;
  /** @type {string | null} */
  let chosen = null;
  /** @type {HTMLElement[]} */
  let hidden = [];
  /**
   * Reviews that were previews: one that the shopper has just expanded must not fold away while being read.
   * @type {WeakSet<HTMLElement>}
   */
  const expandable = new WeakSet();
  let turn = 0;

  /** @type {BarActions} */
  const actions = {
    onSort,
    onFold() {
      fold = !fold;
      redraw();
      settings.write({ fold });
    },
    onFeature(feature) {
      chosen = feature === chosen ? null : feature;
      redraw();
    },
    onVisit(element) {
      if (hidden.includes(element) && chosen !== null) actions.onFeature(chosen);
      badges.visit(element);
    },
    onTheme: fit,
  };

  async function followFoldSetting() {
    const read = async () => {
      const before = fold;
      fold = (await settings.read()).fold;
      if (fold !== before) redraw();
    };
    settings.watch(read);
    await read();
  }

  /** @param {HTMLElement[]} elements */
  function hide(elements) {
    const wanted = new Set(elements);
    for (const element of hidden) if (!wanted.has(element)) pageMarks.set(element, "hidden", null);
    for (const element of elements) pageMarks.set(element, "hidden", "");
    hidden = elements;
  }

  /** Brings the bar, the folding and the highlights in line with the ranking and the shopper's choices. */
  function redraw() {
    if (!ranking || !bar) return;
    const reviews = ranking.lists.flatMap((list) => list.reviews);
    const standing = reviews.filter(reviewTraits.isRanked);
    const ranked = standing.toSorted((a, b) => b.score.helpfulness - a.score.helpfulness);
    const { features } = ranking.reply;
    const picks = choosePicks(ranked);
    if (!features.some(({ name }) => name === chosen)) chosen = null;

    for (const review of reviews) if (review.preview) expandable.add(review.element);
    const inUse = standing.filter(({ element }) => expandable.has(element) || element.matches(":focus-within"));
    const foldable = chooseFolded(standing, ranked, new Set([...inUse, ...picks.map(({ review }) => review)]));
    const feature = chosen;
    const folded = fold ? foldable : [];
    const away = feature === null ? folded : reviews.filter((review) => !reviewTraits.mention(review, feature));
    hide(away.map(({ element }) => element));
    highlightTerms(reviews, chosen);

    const { sort, criticalUrl } = ranking;
    const showing = reviews.length - away.length;
    bar.update({ reviews, ranked, features, picks, sort, criticalUrl, fold, foldable: foldable.length, chosen, showing });
  }

  /** Suits the bar and the badges to the shop's layout and colours, all read before anything is written. */
  async function fit() {
    if (!ranking || !bar) return;
    const lists = ranking.lists.map(({ reviews }) => ({ reviews, layout: badgeLayout(reviews) }));
    // A couple of featured reviews often stand above the list proper.
    const longest = Math.max(...lists.map(({ reviews }) => reviews.length));
    const main = ranking.lists.find(({ reviews }) => reviews.length * 2 >= longest);
    if (main) settle(main, bar.host);
    await badges.show(lists, ranking.sort);
  }

  /**
   * @param {FoundList} list
   * @param {HTMLElement} host
   */
  function settle(list, host) {
    const sample = list.reviews.find(({ text }) => text) ?? list.reviews[0];
    if (sample) hosts.setScheme(colourScheme.of(sample));
    placeAbove(list, host);
  }

  function removeLine() {
    line?.host.remove();
    line = undefined;
  }

  function removeRanking() {
    turn++;
    if (!ranking) return;
    ranking = undefined;
    chosen = null;
    window.removeEventListener("resize", fit);
    bar?.host.remove();
    badges.clear();
    hide([]);
    highlightTerms([], null);
    pageMarks.withdraw();
  }

  return {
    async show(latest) {
      const mine = ++turn;
      foldKnown ??= followFoldSetting();
      await foldKnown;
      if (mine !== turn) return;
      removeLine();
      ranking = latest;
      bar ??= createBar(actions);
      window.addEventListener("resize", fit);
      const drawn = fit();
      redraw();
      await drawn;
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
