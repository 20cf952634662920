/**
 * Drops each element that is inside another of them.
 * @template {Element} T
 * @param {T[]} elements In the page's order.
 */
export function outermost(elements) {
  /** @type {T[]} */
  const kept = [];
  for (const element of elements) if (!kept.at(-1)?.contains(element)) kept.push(element);
  return kept;
}
