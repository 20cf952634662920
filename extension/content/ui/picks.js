/**
 * "Start with these": a card for each pick, which leads to its review.
 * @param {(element: HTMLElement) => void} onChoose
 */
function createPicks(onChoose) {
  /** More than two lines can hold; the style cuts it to fit. */
  const EXCERPT = /^.{0,160}/su;
  const shelf = createShelf({ name: "picks", title: say("picksTitle"), limit: 5, onChoose });

  /** @param {ReviewPick} pick */
  function entry({ review, why }) {
    const { element, title, text, rating } = review;
    const stars = rating === null ? "" : say("stars", Math.round(rating * 10) / 10);
    return {
      key: element,
      attributes: { class: why },
      content: [
        make("span", { class: "why" }, say(`pick_${why}`), " ", make("span", { class: "muted" }, stars)),
        make("span", { class: "excerpt" }, title && make("b", {}, title), " ", EXCERPT.exec(text)?.[0] ?? ""),
      ],
    };
  }

  return { ...shelf, update: (/** @type {BarState} */ { picks }) => shelf.update(picks.map(entry), "") };
}
