/** What most items of a list have besides their body. */
const signs = (() => {
  const LONGEST_PRICE = 40;

  /** @param {ReadItem[]} items @param {(line: Line) => unknown} test */
  const mostHave = (items, test) => tally.share(items, ({ others }) => others.some(test)) > 0.5;

  return {
    mostHave,
    /** @param {ReadItem[]} items */
    areDated: (items) =>
      mostHave(items, ({ text }) => wording.isDate(text)) ||
      tally.share(items, (item) => selectIn(item, "time, [datetime]").length > 0) > 0.5,
    /** @param {ReadItem[]} items */
    arePriced: (items) => mostHave(items, ({ text }) => text.length < LONGEST_PRICE && wording.hasPrice(text)),
  };
})();
