// Small statistics over a list's items.

/**
 * The fraction of the items that pass a test, or 0 if there are none.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} test
 */
export const share = (items, test) => items.filter(test).length / (items.length || 1);

/** @template T @param {T[]} items @param {(item: T) => number} measure */
export const sum = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);

/** @template T @param {T[]} items @param {(item: T) => number} measure */
export const mean = (items, measure) => sum(items, measure) / (items.length || 1);

/**
 * The first item with the highest measure, or undefined if none is above 0.
 * @template T @param {Iterable<T>} items @param {(item: T) => number} measure
 */
export function maxBy(items, measure) {
  let best;
  let most = 0;
  for (const item of items) {
    const measured = measure(item);
    if (measured > most) [best, most] = [item, measured];
  }
  return best;
}

/** @template T @param {Iterable<T>[]} groups @returns {Map<T, number>} In how many groups each value occurs. */
export function groupCounts(groups) {
  const counts = new Map();
  for (const group of groups) for (const value of new Set(group)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
