/**
 * Finds the repeated elements that some leads stand in, and reads those that `judge` takes for reviews.
 * @type {(leads: Element[][], judge: (sample: Item[]) => Reading | null) => Card[][]}
 */
const readRepeats = (() => {
  const SAMPLE = 16;
  const SHORTEST_REVIEW = 20;
  const NEVER_IN = "nav, select, form[role=search], [role=navigation], [role=menu], [role=listbox]";
  const NEVER_AROUND = "h1, main, nav";

  /**
   * Leads that the same tags lead down to play the same part in their items. Wherever their paths fork, there may be
   * a list, and each list is tried before the rows or sections that hold it.
   * @param {Element[]} leads
   * @returns {Element[][][]} For each group of leads, its lists from the innermost on.
   */
  function forksOf(leads) {
    const paths = leads.filter((lead) => !lead.closest(NEVER_IN)).map((lead) => [...tree.ancestorsOf(lead), lead]);
    const groups = Map.groupBy(paths, (path) => path.map(({ localName }) => localName).join());
    return [...groups.values()].map((group) => {
      if (group.length === 1) return [group[0].slice(-1)];
      const levels = group[0].map((_, depth) => [...new Set(group.map((path) => path[depth]))]);
      return levels.filter((level, depth) => depth > 0 && level.length > levels[depth - 1].length).reverse();
    });
  }

  /** @param {Element[][]} runs The same ones whatever their order, so that reordering cannot change the outcome. */
  function sampleOf(runs) {
    if (runs.length <= SAMPLE) return runs;
    const sized = runs.map((run) => ({ run, size: tally.sum(run, (part) => part.textContent.length) }));
    sized.sort((a, b) => a.size - b.size);
    return Array.from({ length: SAMPLE }, (_, i) => sized[Math.floor(((i + 0.5) * runs.length) / SAMPLE)].run);
  }

  /** @param {Element[]} parts @returns {Item} */
  const toItem = (parts) => ({ parts, lines: linesOf(parts) });

  /** @param {Element[][]} runs Those and the siblings that may be of their kind, though they had no lead. */
  function withSiblings(runs) {
    if (runs.some((run) => run.length > 1)) return runs;
    const tag = runs[0][0].localName;
    const parents = new Set(runs.map(([element]) => /** @type {ParentNode} */ (element.parentNode)));
    return [...parents].flatMap(({ children }) =>
      [...children].filter((child) => child.localName === tag).map((child) => [child]),
    );
  }

  return (leads, judge) => {
    /** @type {Card[][]} */
    const lists = [];
    /** @type {Set<Element>} The items that have been read, and `around` all that holds one. */
    const taken = new Set();
    /** @type {Set<Element>} */
    const around = new Set();
    /** @type {Map<Element, number>} The first item and the length of each list that has been refused. */
    const refused = new Map();

    /** @param {Element} element */
    const isFree = (element) =>
      !around.has(element) &&
      !taken.has(element) &&
      !(taken.size > 0 && tree.ancestorsOf(element).some((up) => taken.has(up)));

    /** @param {Element[][]} runs */
    function attempt(runs) {
      const sampled = sampleOf(runs);
      if (!sampled.some((run) => tally.sum(run, (part) => tree.textOf(part).length) >= SHORTEST_REVIEW)) return false;
      const sample = sampled.map(toItem);
      const reading = judge(sample);
      if (!reading) return false;
      const known = new Map(sample.map((item) => [item.parts[0], item]));
      const items = withSiblings(runs)
        .filter(([first]) => isFree(first))
        .map((run) => known.get(run[0]) ?? toItem(run))
        .filter(reading.template.fits);
      for (const part of items.flatMap(({ parts }) => parts)) {
        taken.add(part);
        for (let up = tree.parentOf(part); up && !around.has(up); up = tree.parentOf(up)) around.add(up);
      }
      if (items.length > 0) lists.push(items.map((item) => readItem(item, reading)));
      return true;
    }

    /** @param {Element[]} level */
    function attemptList(level) {
      const elements = level.filter((element) => isFree(element) && !element.querySelector(NEVER_AROUND));
      if (elements.length < 2 || refused.get(elements[0]) === elements.length) return false;
      refused.set(elements[0], elements.length);
      const runs = flatRuns(elements);
      return attempt(elements.map((element) => [element])) || (runs !== null && attempt(runs));
    }

    const groups = leads.flatMap(forksOf).sort((a, b) => b[0].length - a[0].length);
    for (const levels of groups) levels.some(attemptList);
    return lists;
  };
})();
