/** The orders on offer, with their names. */
function sortChoices() {
  /** @type {Sort[]} */
  const sorts = ["helpfulness", "information", "shop"];
  return sorts.map((sort) => ({ sort, label: say(`sort_${sort}`) }));
}
