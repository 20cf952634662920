/**
 * Whether the items of a list are reviews, and not products, teasers, questions or comments.
 * @param {Item[]} sample
 * @param {Template} template
 * @param {RatingColumn | null} rating
 * @param {ReturnType<typeof createPageContext>} page
 */
function areReviews(sample, template, rating, page) {
  const SHORT = 40;
  const items = sample.filter(template.fits).map((item) => {
    const body = bodyLinesOf(item, template);
    const others = item.lines.filter((line) => !body.includes(line));
    return { ...item, body, others, text: body.map(({ text }) => text).join(" ") };
  });
  /** @param {(item: (typeof items)[number]) => unknown} test */
  const most = (test) => tally.share(items, test) > 0.5;
  /** @param {Item} item @param {string} selector */
  const select = ({ parts }, selector) => tree.selectAll(parts.flatMap(tree.scopesOf), selector);

  function areWritten() {
    const texts = items.map(({ text }) => text).filter(Boolean);
    const isProse = (/** @type {string} */ text) => wording.lengthOf(text) >= 20 && !wording.isName(text);
    return (
      items.length >= Math.max(2, sample.length / 2) &&
      texts.some(isProse) &&
      new Set(texts).size > Math.max(1, 0.3 * items.length)
    );
  }

  /** Each stands for a page of its own, to which its heading or all of it leads. */
  function findLeadingLinks() {
    const links = items.map(({ parts, lines, body }) => {
      const before = lines.slice(0, lines.indexOf(body[body.length - 1]) + 1);
      const named = before.filter(
        (line) => line.link && template.weigh(line) > 0 && (line.inHeading || !wording.isName(line.text)),
      );
      return parts[0].closest("a[href]") ?? tally.best(named, ({ text }) => text.length)?.link;
    });
    const targets = new Set(links.flatMap((link) => link?.getAttribute("href") ?? []));
    return targets.size > Math.max(1, items.length / 2) ? links : null;
  }

  /** @param {(Element | null | undefined)[]} links A teaser's picture leads where its heading does. */
  function areTeasers(links) {
    return most((item) => {
      const link = links[items.indexOf(item)];
      const isName = item.lines.some((line) => line.link === link && wording.isName(line.text));
      const pictures = select(item, "img").map((picture) => picture.closest("a")?.getAttribute("href"));
      return link && !isName && pictures.includes(link.getAttribute("href"));
    });
  }

  /** A product's rating is an average, and the number of raters follows it. */
  function areAverages() {
    if (!rating) return false;
    const isCounted = (/** @type {RatingMark} */ { element, ofMany }) => {
      const lines = items.find(({ parts }) => parts.some((part) => tree.holds(part, element)))?.lines ?? [];
      const next = lines.find(
        ({ nodes, text }) =>
          element.compareDocumentPosition(nodes[0]) === Node.DOCUMENT_POSITION_FOLLOWING &&
          !readRatingText(text) &&
          !/^[1-5]([.,]\d)?$/.test(text),
      );
      return (
        ofMany ||
        (next && /^\(\d[\d.,]*[kK]?( \S+)?\)$|^\d[\d.,]*[kK]? \S{4,}$/.test(next.text) && !wording.isDate(next.text))
      );
    };
    return tally.share(rating.marks, isCounted) > 0.5;
  }

  function areThreaded() {
    const DECLARED = "[itemtype$='/Comment'], [itemtype$='/Question'], [itemtype$='/Answer']";
    return (
      page.isDiscussion() ||
      most((item) => item.parts[0].matches(DECLARED) || select(item, DECLARED).length > 0) ||
      most(({ others }) => others.some(({ text }) => /^#\d+$|^(Re|AW|RE): /.test(text)))
    );
  }

  function areQuestions() {
    const asks = (/** @type {Line} */ line) => !template.isStock(line) && wording.isQuestion(line.text);
    return tally.share(items, ({ lines }) => lines.some(asks)) >= 0.4;
  }

  /** Replies to replies: an item holds further items. */
  function areNested() {
    const isDate = (/** @type {Line} */ { text }) => wording.isDate(text);
    return items.some(
      ({ others }) =>
        others.some((line) => line.kind === template.body.kind && line.place.length > template.body.place.length + 5) &&
        others.filter(isDate).length > 1,
    );
  }

  if (!areWritten()) return false;
  const dated = most(
    (item) => item.others.some(({ text }) => wording.isDate(text)) || select(item, "time, [datetime]").length > 0,
  );
  const priced = most(({ others }) => others.some(({ text }) => text.length < SHORT && wording.hasPrice(text)));
  const links = findLeadingLinks();
  if (areAverages() || (links && (priced || areTeasers(links)))) return false;

  if (rating && rating.coverage >= (rating.notation.sure ? 0.25 : 0.6)) {
    const signed = most(({ others }) =>
      others.some(
        (line) =>
          !line.inControl &&
          line.place !== template.title?.place &&
          line.text.length < 60 &&
          (template.weigh(line) > 0 || wording.isName(line.text)),
      ),
    );
    const whole = tally.share(rating.marks, ({ value }) => value % 0.5 === 0) > 0.7;
    if (!dated && (priced || !signed || !whole || (links && !page.isProduct()))) return false;
    if (rating.notation.sure) return !page.isDiscussion();
    if (priced || areThreaded() || areQuestions()) return false;
    return page.isShop() || !(rating.notation.bare || rating.notation.mustVary || areNested());
  }
  // Stars that only a stylesheet draws cannot be seen, so on a product's own page dated prose is enough.
  return (
    dated &&
    !priced &&
    !links &&
    page.isProduct() &&
    !page.isArticle() &&
    !areThreaded() &&
    !areQuestions() &&
    !areNested()
  );
}
