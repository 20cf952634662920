/**
 * Learns where and how the items of a list show their rating.
 * @param {Item[]} sample
 * @returns {RatingColumn | null}
 */
function learnRating(sample) {
  /** @param {Item} item @param {Notation} notation */
  function marksOf({ parts }, notation) {
    return parts.flatMap((part) =>
      tree
        .scopesOf(part)
        .flatMap((scope) => ratings.marksIn(scope, notation))
        .map((mark) => {
          let path = "";
          for (let up = mark.element; up !== part; up = tree.parentOf(up) ?? part) path += ` ${up.localName}`;
          // Bare numbers are everywhere, so it takes their class too to tell one from the next.
          return { ...mark, path: notation.bare ? tree.nameOf(mark.element) + path : path };
        }),
    );
  }

  /** @param {Notation} notation @param {RatingMark[]} marks The first in each item. */
  function isPlausible(notation, marks) {
    const values = marks.map(({ value }) => value);
    const varies = new Set(values).size > 1;
    // Slides and steps are numbered, and anything may be 100% wide.
    if (values.length > 2 && values.every((value, i) => value === i + 1)) return false;
    if (new Set(marks.map(({ best }) => best)).size > 1) return false;
    if (marks[0].best === 100 && !notation.sure && !varies) return false;
    if (notation.mustVary) return varies && marks.length === sample.length && Math.max(...values) >= 4;
    if (!notation.bare) return true;
    // Counts of votes include 0, which leaves gaps here, and have no decimals.
    const isCount = marks.some(({ element }) => element.closest("button, [role=button]"));
    const inTenths = marks.some(({ element }) => /\d[.,]\d/.test(element.textContent));
    const hasStar = marks.every(
      ({ element }) =>
        element.parentElement?.querySelector("svg, img") && tree.textOf(element.parentElement).length < 40,
    );
    const standsAlone = marks.every(
      ({ element }) => element.parentElement && !/^\d+ ?\D{3,20}$/.test(tree.textOf(element.parentElement)),
    );
    const looksRated = Math.max(...values) <= 5 && (hasStar || (standsAlone && tally.mean(values, Number) >= 3));
    return !isCount && marks.length >= 0.9 * sample.length && (inTenths || looksRated);
  }

  /** @param {Notation} notation @param {number} rank */
  function columnsIn(notation, rank) {
    const byItem = sample.map((item) => Map.groupBy(marksOf(item, notation), ({ path }) => path));
    return [...new Set(byItem.flatMap((paths) => [...paths.keys()]))].flatMap((path) => {
      const groups = byItem.flatMap((paths) => (paths.has(path) ? [paths.get(path) ?? []] : []));
      const marks = groups.map(([first]) => first);
      if (!isPlausible(notation, marks)) return [];
      // Several in one item rate aspects, such as fit and value, or count votes.
      const isSingle = tally.mean(groups, ({ length }) => length) < 1.5;
      if (!isSingle && !notation.sure && groups.some((group) => group.some(({ value }) => value !== group[0].value)))
        return [];
      const varies = marks.some(({ value }) => value !== marks[0].value);
      const coverage = marks.length / sample.length;
      return {
        notation,
        path,
        marks,
        coverage,
        isPlain: isSingle && varies,
        merit: coverage * (isSingle ? 1 : 0.8) * (varies ? 1 : 0.7) * 0.97 ** rank,
      };
    });
  }

  const columns = [];
  for (const [rank, notation] of ratings.NOTATIONS.entries()) {
    columns.push(...columnsIn(notation, rank));
    if (columns.some(({ notation, coverage, isPlain }) => notation.sure && isPlain && coverage > 0.9)) break;
  }
  const best = tally.best(
    columns,
    ({ merit, notation }) => merit * (notation.sure ? 1.5 : notation.bare || notation.mustVary ? 0.7 : 1),
  );
  if (!best) return null;
  const scale = best.marks.some(({ value }) => value > 5) ? 10 : 5;
  return {
    notation: best.notation,
    marks: best.marks,
    coverage: best.coverage,
    of(item) {
      const marks = marksOf(item, best.notation);
      const mark =
        marks.find(({ path }) => path === best.path) ??
        (best.notation.sure
          ? marks.find(({ element }) => tree.nameOf(element) === tree.nameOf(best.marks[0].element))
          : null);
      return mark ? ratings.outOfFive(mark, scale) : null;
    },
  };
}
