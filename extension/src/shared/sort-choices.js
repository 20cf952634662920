import { t } from "./i18n.js";

/** @import { Sort } from "./settings.js" */

/** The sort orders that the shopper can choose, with their labels. */
export function sortChoices() {
  /** @type {Sort[]} */
  const sorts = ["helpfulness", "information", "shop"];
  return sorts.map((sort) => ({ sort, label: t(`sort_${sort}`) }));
}
