/** Keeps one badge in each review that has something to show. */
function createBadges() {
  /** So many are made in a task that it stays short. The first task has also had to reorder the reviews. */
  const FIRST_BATCH = 100;
  const BATCH = 300;

  /** @type {Map<HTMLElement, ReturnType<typeof createBadge>>} */
  const badges = new Map();
  /** @type {WeakMap<Node, boolean>} By a list's container: whether its badges go last in their reviews. */
  const goesLast = new WeakMap();
  /** @type {ReturnType<typeof createBadge>[]} */
  const blanks = [];
  let turn = 0;
  let frame = 0;

  /**
   * Reads the page's styles and draws nothing, so that the browser works them out once.
   * @param {Ranking["lists"]} lists
   * @returns {PlannedBadge[]}
   */
  function plan(lists) {
    return lists.flatMap(({ container, reviews }) => {
      const wanted = reviews.filter((review) => review.score || review.preview);
      const spots = badgeSpots(wanted);
      if (spots[0] && !goesLast.has(container)) goesLast.set(container, countsChildren(spots[0].parent));
      const last = goesLast.get(container) ?? false;
      return spots.map((spot, index) => ({ review: wanted[index], spot, last: last || spot.layout === "cell" }));
    });
  }

  /**
   * @param {PlannedBadge} planned
   * @param {Sort} sort
   */
  function draw({ review, spot, last }, sort) {
    const badge = badges.get(review.element) ?? blanks.pop() ?? createBadge();
    badges.set(review.element, badge);
    badge.update(review, sort);

    const { host } = badge;
    if (host.dataset.layout !== spot.layout) host.dataset.layout = spot.layout;
    if (spot.gap) host.style.setProperty("--gap", spot.gap);
    if (host.parentNode !== spot.parent) spot.parent[last ? "append" : "prepend"](host);
  }

  /** @param {PlannedBadge[]} kept */
  function removeAllBut(kept) {
    cancelAnimationFrame(frame);
    const elements = new Set(kept.map(({ review }) => review.element));
    for (const [element, { host }] of badges) {
      if (elements.has(element)) continue;
      host.remove();
      badges.delete(element);
    }
  }

  return {
    plan,

    /** @param {number} count How many there will be in all. */
    prepare(count) {
      while (blanks.length < Math.min(count - badges.size, 2 * BATCH)) blanks.push(createBadge());
    },

    /**
     * @param {PlannedBadge[]} planned
     * @param {Sort} sort
     */
    async show(planned, sort) {
      const mine = ++turn;
      removeAllBut(planned);
      const rows = planned.filter(({ spot }) => spot.layout === "row").map(({ spot }) => spot.parent);
      pageMarks.set(
        "lowered",
        rows.filter((parent) => parent instanceof Element),
      );
      let allowed = FIRST_BATCH;
      for (const entry of planned) {
        if (!badges.has(entry.review.element) && --allowed < 0) {
          allowed = BATCH;
          await nextTask();
        }
        if (mine !== turn) return;
        draw(entry, sort);
      }
      // The frame has to lay the page out in any case.
      frame = requestAnimationFrame(() => makeRoom([...badges].map(([element, { host }]) => ({ host, element }))));
    },

    /**
     * Takes the shopper, and the keyboard's focus, to a review.
     * @param {HTMLElement} element
     */
    visit(element) {
      const RING = "2px solid #149a8c";
      const badge = badges.get(element);
      element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      // The middle of the window is clear of any sticky header.
      badge?.host.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      badge?.focus();
      element.animate({ outline: [RING, RING, "2px solid transparent"], outlineOffset: ["2px", "2px"] }, 1800);
    },

    clear() {
      turn++;
      removeAllBut([]);
    },
  };
}
