/**
 * The third layer, for any page. Ratings and dates lead to repeated elements; comparing those shows which part is the
 * body; and what else they hold tells reviews from products, questions and comments.
 * @type {Layer}
 */
function findByStructure(roots) {
  const texts = roots.map(shortTexts);
  const context = createPageContext(texts.flat());

  /** @param {Notation} notation */
  function ratingLeads(notation) {
    const marks = roots.flatMap((root, i) => ratings.marksIn(root, notation, texts[i]));
    // "4.3" is an average. The few sites where one person can give it show dates, which lead there anyway.
    return marks.filter(({ value, ofMany }) => !ofMany && value % 0.5 === 0).map(({ element }) => element);
  }

  const dated = texts.flat().filter(({ data }) => wording.isDate(data.trim()));
  const dates = new Set([
    ...tree.selectAll(roots, "time, [datetime]"),
    ...dated.map(({ parentElement }) => /** @type {Element} */ (parentElement)),
  ]);
  const leads = [[...dates], ...ratings.NOTATIONS.filter(({ leads }) => leads).map(ratingLeads)];

  const lists = readRepeats(leads, (sample) => {
    const template = learnTemplate(sample);
    if (!template) return null;
    const rating = learnRating(sample);
    return areReviews(sample, template, rating, context) ? { template, rating } : null;
  });
  return lists.map((cards) => ({ cards }));
}
