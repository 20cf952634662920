/**
 * The third layer, for any page. Ratings and dates lead to repeated elements; comparing those shows which part is the
 * body; and what else they hold tells reviews from products, questions and comments.
 * @type {Layer}
 */
function findByStructure(roots) {
  const MOST_TRIES_ALONE = 8;
  const texts = roots.map(shortTexts);
  const page = createPageContext(texts.flat());
  const reader = createListReader((sample) => {
    const template = learnTemplate(sample);
    const reading = template && { template, rating: learnRating(sample) };
    return reading && areReviews(sample, reading, page) ? reading : null;
  });

  /** @param {Notation} notation */
  function ratingLeads(notation) {
    const marks = roots.flatMap((root, i) => ratings.marksIn(root, notation, texts[i]));
    // "4.3" is an average. The few sites where one person can give it show dates, which lead there anyway.
    const own = marks.filter(({ value, ofMany }) => !ofMany && value % 0.5 === 0);
    return own.map(({ element }) => element);
  }

  /** One review has nothing to be compared with, so it takes a rating and a date close together. @param {Element[]} rated */
  function readOnlyReview(rated) {
    const aroundDates = new Set(dates.flatMap(tree.ancestorsOf));
    const near = (/** @type {Element} */ lead) =>
      tree
        .ancestorsOf(lead)
        .slice(-8)
        .reverse()
        .filter((up) => aroundDates.has(up));
    const candidates = rated.map(near).filter(({ length }) => length > 0);
    candidates.slice(-MOST_TRIES_ALONE).some((elements) => reader.readAlone(elements.slice(0, 4)));
  }

  const dated = texts.flat().filter(({ data }) => wording.isDate(data.trim()));
  const dates = [
    ...tree.selectAll(roots, "time, [datetime]"),
    ...dated.map(({ parentElement }) => /** @type {Element} */ (parentElement)),
  ];
  const leading = ratings.NOTATIONS.filter(({ leads }) => leads);
  const sure = leading.filter(({ sure }) => sure).map(ratingLeads);
  reader.readLists([...sure, dates]);
  // Reviews with neither a date nor a plain rating are not looked for beside a list that has one.
  if (reader.found().length > 0) return reader.found();

  const drawn = leading.filter(({ sure, bare }) => !sure && !bare).map(ratingLeads);
  reader.readLists([...drawn, ...leading.filter(({ bare }) => bare).map(ratingLeads)]);
  if (reader.found().length === 0 && dates.length > 0) readOnlyReview([...drawn, ...sure].flat());
  return reader.found();
}
