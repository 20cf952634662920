/**
 * Leads that the same tags lead down to play the same part in their items. Wherever their paths fork, there may be a
 * list.
 * @param {Element[]} leads
 * @returns {Element[][][]} For each group of leads, the items of its possible lists, from the innermost list on. A lead
 *   that has no like is a list of one.
 */
function forksOf(leads) {
  const NEVER_IN = "nav, select, [role=navigation], [role=menu], [role=listbox]";
  const paths = leads.filter((lead) => !lead.closest(NEVER_IN)).map((lead) => [...tree.ancestorsOf(lead), lead]);
  const groups = Map.groupBy(paths, (path) => path.map(({ localName }) => localName).join());
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const levels = group[0].map((_, depth) => [...new Set(group.map((path) => path[depth]))]);
      const forks = levels.filter((level, depth) => depth > 0 && level.length > levels[depth - 1].length);
      return forks.length > 0 ? forks.reverse() : levels.slice(-1);
    });
}
