/**
 * Leads that the same tags lead down to play the same part in their items. Wherever their paths fork, there may be a
 * list.
 * @param {Element[]} leads
 * @returns {Element[][][]} For each group of leads, the items of its possible lists, from the innermost list on. A lead
 *   that has no like is a list of one.
 */
function forksOf(leads) {
  /** @type {Map<Element, string>} */
  const paths = new Map();

  /** @param {Element | null} element @returns {string} */
  function pathOf(element) {
    if (!element) return "";
    const path = paths.get(element) ?? `${pathOf(tree.parentOf(element))} ${element.localName}`;
    paths.set(element, path);
    return path;
  }

  /** @param {Element[]} group */
  function levelsOf(group) {
    const levels = [];
    for (let level = group; level.length > 1; ) {
      const parents = [...new Set(level.map((element) => /** @type {Element} */ (tree.parentOf(element))))];
      if (parents.length < level.length) levels.push(level);
      level = parents;
    }
    return levels.length > 0 ? levels : [group];
  }

  return [...Map.groupBy(leads, pathOf).values()].sort((a, b) => b.length - a.length).map(levelsOf);
}
