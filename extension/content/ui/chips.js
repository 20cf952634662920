/**
 * "What reviewers say": a chip for each feature, with the reviews for and against it.
 * @param {(feature: string) => void} onChoose
 */
function createChips(onChoose) {
  /** With fewer mentions, a bar would look like a consensus. */
  const BAR_FROM = 5;
  const shelf = createShelf({ name: "chips", title: say("chipsTitle"), limit: 8, onChoose });

  /** @param {RankReply["features"][number]} feature */
  function split({ reviews, positive, negative }) {
    const parts = Object.entries({ positive, neutral: reviews - positive - negative, negative })
      .filter(([, count]) => count > 0)
      .map(([polarity, count]) => {
        const part = make("span", { class: polarity });
        part.style.flexGrow = String(count);
        return part;
      });
    return make("span", { class: "split" }, ...parts);
  }

  /** @param {RankReply["features"][number]} feature */
  function content(feature) {
    const { name, reviews, positive, negative } = feature;
    return [
      make("span", { class: "name" }, name),
      positive > 0 && make("b", { class: "positive" }, `+${positive}`),
      reviews >= BAR_FROM && split(feature),
      negative > 0 && make("b", { class: "negative" }, `−${negative}`),
      positive + negative === 0 && make("span", { class: "muted" }, String(reviews)),
    ].filter((part) => part !== false);
  }

  /** @param {BarState} state */
  function update({ features, chosen, ranked }) {
    const entries = features
      .toSorted((a, b) => b.reviews - a.reviews)
      .map((feature) => {
        const label = say.counted("chipLabel", feature.reviews, feature.name, feature.positive, feature.negative);
        return {
          key: feature.name,
          attributes: { "aria-pressed": String(feature.name === chosen), "aria-label": label, title: label },
          content: content(feature),
        };
      });
    shelf.update(entries, say.counted("chipsScope", ranked.length));
  }

  return { ...shelf, update };
}
