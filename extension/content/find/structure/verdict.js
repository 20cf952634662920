/**
 * Whether the items of a list are reviews, and not products, teasers, questions or comments. The weaker the sign of a
 * rating, the more must speak for them.
 * @param {Item[]} sample
 * @param {Reading} reading
 * @param {PageContext} page
 */
function areReviews(sample, { template, rating }, page) {
  const LONGEST_NAME = 60;
  /** @type {ReadItem[]} */
  const items = sample.filter(template.fits).map((item) => {
    const body = bodyLinesOf(item, template);
    const others = item.lines.filter((line) => !body.includes(line));
    return { ...item, body, others, text: body.map(({ text }) => text).join(" ") };
  });
  /** @param {(line: Line) => unknown} test Whether most items have such a line besides their body. */
  const mostHave = (test) => tally.share(items, ({ others }) => others.some(test)) > 0.5;

  function areWritten() {
    const texts = items.map(({ text }) => text).filter(Boolean);
    const isProse = (/** @type {string} */ text) => wording.lengthOf(text) >= 20 && !wording.isName(text);
    // In a section of the page that merely holds reviews, any one body is a small part of what is written.
    const isMostlyBody = (/** @type {ReadItem} */ { body, lines }) =>
      tally.sum(body, template.weigh) > 0.15 * tally.sum(lines, template.weigh);
    const holdsList = (/** @type {ReadItem} */ { others }) =>
      new Set(others.filter(({ text }) => wording.isDate(text)).map(({ text }) => text)).size > 7;
    return (
      items.length >= sample.length / 2 &&
      texts.some(isProse) &&
      new Set(texts).size > (sample.length > 1 ? Math.max(1, 0.15 * items.length) : 0) &&
      tally.share(items, isMostlyBody) >= 0.3 &&
      tally.share(items, holdsList) < 0.5
    );
  }

  /** @param {Line} line */
  function mayBeAuthor(line) {
    const isPlain = !line.inControl && line.place !== template.title?.place && line.text.length < LONGEST_NAME;
    return isPlain && (template.weigh(line) > 0 || wording.isName(line.text));
  }

  if (!areWritten()) return false;
  const dated =
    mostHave(({ text }) => wording.isDate(text)) ||
    tally.share(items, (item) => selectIn(item, "time, [datetime]").length > 0) > 0.5;
  const priced = mostHave(({ text }) => text.length < 40 && wording.hasPrice(text));
  const links = listings.leadingLinks(items, template);
  if (links && (priced || listings.areTeasers(items, links))) return false;
  if (rating && (!dated || priced || links) && listings.areAverages(items, rating)) return false;

  const areTalk = () => threads.areComments(items, page) || threads.areQuestions(items, template);

  // People write "10/10" in comments too.
  const isWritten = (/** @type {RatingMark} */ { element }) =>
    items.some(({ body }) => body.some(({ owner }) => owner === element));
  const isShops =
    rating &&
    rating.coverage >= (rating.notation.sure ? 0.25 : 0.6) &&
    (rating.coverage > 0.8 || tally.share(rating.marks, isWritten) < 0.5);
  if (!rating || !isShops) {
    // Stars that only a stylesheet draws cannot be seen, but the product's average can.
    if (!dated || priced || links || sample.length === 1 || areTalk() || threads.areNested(items, template))
      return false;
    return !page.isArticle() && (page.isRatedProduct() || page.hasAverageAbove(items[0])) && haveMuteScale(items);
  }

  const { sure, bare, mustVary } = rating.notation;
  if (sample.length === 1) {
    // A product's own rating may stand near a date and a description, but it has a count, and nobody has signed it.
    const [{ text }] = items;
    const isSigned = mostHave(
      (line) => wording.isName(line.text) || (wording.isDate(line.text) && line.text.length > 25),
    );
    const isOwn = Number.isInteger(rating.marks[0].value) && !listings.areAverages(items, rating) && isSigned;
    const isWritten = wording.hasSentence(text) && wording.lengthOf(text) >= 45 && !wording.isQuestion(text);
    return dated && !priced && !bare && isOwn && isWritten && page.isShop() && !threads.areComments(items, page);
  }
  if (!dated) {
    const areSentences = tally.share(items, ({ text }) => wording.isProse(text)) >= 0.4;
    const areWhole = tally.share(rating.marks, ({ value, best }) => best === 100 || Number.isInteger(value)) > 0.7;
    if (priced || !areSentences || !areWhole || !mostHave(mayBeAuthor) || (links && !page.isProduct())) return false;
    if (bare && (items.length < 3 || items[0].parts.length > 1 || !mostHave(({ text }) => wording.isName(text))))
      return false;
  }
  if (sure) return !page.isDiscussion();
  if (priced || areTalk()) return false;
  return page.isShop() || !(bare || mustVary || threads.areNested(items, template));
}
