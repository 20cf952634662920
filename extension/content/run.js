/**
 * Find, score, arrange, annotate; and again whenever the reviews change.
 * @param {Sort} defaultSort
 * @returns {Run}
 */
function startRun(defaultSort) {
  const stopper = new AbortController();
  const { signal } = stopper;
  const display = createDisplay(chooseSort);
  const page = watchPage(look, signal);
  const scorer = createScorer(refresh, signal);
  const shopWasSorted = watchShopSort(signal);
  const guard = guardHydration(() => {
    display.clear();
    page.lookSoon();
  }, signal);

  /** @type {Finding | null} Its lists are in the shop's order. */
  let finding = null;
  /** @type {Finding | null} The last one that had reviews, as a shop may empty its list while it fetches the next. */
  let lastFinding = null;
  /** @type {{ sort?: Sort, dictionary?: string | null }} What the shopper chose for this product. */
  let chosen = {};
  /** @type {TabStatus["state"]} */
  let state = "working";
  let drawings = 0;
  setState(state);

  /** @param {TabStatus["state"]} next */
  function setState(next) {
    state = next;
    const { dataset } = document.documentElement;
    if (dataset.reviewrankState !== next) dataset.reviewrankState = next;
  }

  /** @returns {boolean} Whether the reviews had changed. */
  function look() {
    const before = finding?.lists ?? [];
    const found = findReviews();
    const lists = display.adopt(found?.lists ?? []);
    page.follow(findRoots(), lists);
    finding = found && { ...found, lists };
    const changed = !sameReviews(before, lists);
    if (finding) {
      if (lastFinding && lastFinding.product.title !== finding.product.title) chosen = {};
      if (changed && shopWasSorted(lastFinding?.lists ?? [], lists)) chosen.sort = "shop";
      lastFinding = finding;
      lists.forEach(guard);
    }
    askForScores();
    draw();
    return changed;
  }

  /**
   * @param {ShopList[]} before
   * @param {ShopList[]} after
   */
  function sameReviews(before, after) {
    const [a, b] = [before, after].map((lists) => lists.flatMap(({ reviews }) => reviews));
    return (
      a.length === b.length &&
      a.every((review, i) => review.element === b[i].element && contentOf(review) === contentOf(b[i]))
    );
  }

  function askForScores() {
    const reviews = finding?.lists.flatMap((list) => list.reviews) ?? [];
    scorer.ask(finding && { reviews, product: finding.product, dictionary: chosen.dictionary ?? null });
  }

  async function draw() {
    const drawing = ++drawings;
    const answer = scorer.answer();
    let drawn;
    if (!finding) {
      display.clear();
      setState("no-reviews");
    } else if (!answer) {
      display.dropStale(finding.lists);
      setState("working");
    } else if ("problem" in answer) {
      display.showProblem(finding.lists, answer.problem);
      setState(answer.problem.kind === "not-running" ? "offline" : "error");
    } else drawn = display.showRanking(finding, answer, chosen.sort ?? defaultSort);
    page.forgetChanges();
    if (!drawn) return;
    await drawn;
    if (drawing === drawings && !signal.aborted) setState(display.scored() > 0 ? "ranked" : "unscored");
  }

  /** Draws, but never from a finding that the page has since left behind. */
  function refresh() {
    if (!page.catchUp() && finding) draw();
  }

  /** @param {Sort} sort */
  function chooseSort(sort) {
    page.catchUp();
    chosen.sort = sort;
    refresh();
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
    stop() {
      stopper.abort();
      display.clear();
      setState("off");
    },
  };
}
