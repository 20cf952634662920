/** Keeps one badge in each review that has something to show. */
function createBadges() {
  /** So many are drawn in a task that the task, and the frame after it, stay short. */
  const BATCH = 125;

  /** @type {Map<HTMLElement, ReturnType<typeof createBadge>>} */
  const badges = new Map();
  let turn = 0;

  /** Unlike a timer, a message is not held back in a tab that is out of sight. */
  function nextTask() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  }

  /**
   * @param {ShownReview} review
   * @param {BadgeLayout} layout
   * @param {Sort} sort
   */
  function draw(review, { kind, gap }, sort) {
    const { element } = review;
    const badge = badges.get(element) ?? createBadge();
    badges.set(element, badge);
    badge.update(review, sort);

    const { host } = badge;
    const parent = element.shadowRoot ?? element;
    if (host.parentNode === parent && host.dataset.layout === kind) return;
    host.dataset.layout = kind;
    if (gap) host.style.setProperty("--gap", gap);
    pageMarks.set(element, "layout", kind === "row" ? kind : null);
    if (kind === "cell") parent.append(host);
    else parent.prepend(host);
  }

  /** @param {Set<HTMLElement>} kept */
  function removeAllBut(kept) {
    for (const [element, { host }] of badges) {
      if (kept.has(element)) continue;
      host.remove();
      pageMarks.set(element, "layout", null);
      badges.delete(element);
    }
  }

  return {
    /**
     * @param {{ reviews: ShownReview[], layout: BadgeLayout }[]} lists
     * @param {Sort} sort
     */
    async show(lists, sort) {
      const mine = ++turn;
      const wanted = lists.flatMap(({ reviews, layout }) =>
        reviews.filter((review) => review.score || review.preview).map((review) => ({ review, layout })),
      );
      removeAllBut(new Set(wanted.map(({ review }) => review.element)));
      let made = 0;
      for (const { review, layout } of wanted) {
        if (!badges.has(review.element) && ++made % BATCH === 0) await nextTask();
        if (mine !== turn) return;
        draw(review, layout, sort);
      }
    },

    /**
     * Takes the shopper, and the keyboard's focus, to a review.
     * @param {HTMLElement} element
     */
    visit(element) {
      const badge = badges.get(element);
      element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      // The middle of the window is clear of any sticky header.
      badge?.host.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      badge?.focus();
      element.animate({ outline: ["2px solid #149a8c", "2px solid #149a8c", "2px solid transparent"] }, 1800);
    },

    clear() {
      turn++;
      removeAllBut(new Set());
    },
  };
}
