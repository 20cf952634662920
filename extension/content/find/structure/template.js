/**
 * Compares the items of a list, to learn which of their lines are the shop's and which the reviewer's.
 * @type {(sample: Item[], isBody?: (line: Line) => boolean) => Template | null}
 */
const learnTemplate = (() => {
  const LONGEST_FIELD = 60;
  const LONGEST_COUNTED = 300;

  /** @param {Line} line "3 people found this helpful" is the same line whatever the number. */
  const gistOf = ({ kind, text }) => `${kind} ${text.length < LONGEST_FIELD ? text.replace(/\d+/g, "0") : text}`;

  /** @param {Line[]} lines */
  const meanLength = (lines) => tally.mean(lines, ({ text }) => wording.lengthOf(text));

  /** @param {Line[]} lines Whether most start alike, as "Size: M" and "Dear Ada" do. */
  function startAlike(lines) {
    const openings = Map.groupBy(lines, ({ text }) => text.slice(0, 5));
    return lines.length > 1 && [...openings.values()].some(({ length }) => length > Math.max(1, 0.7 * lines.length));
  }

  /** @param {Element} a @param {Element} b How deep the element is that holds both. */
  function sharedDepth(a, b) {
    const [first, second] = [a, b].map((element) => [...tree.ancestorsOf(element), element]);
    return first.filter((element, depth) => element === second[depth]).length;
  }

  return (sample, isBody) => {
    const gists = tally.spread(sample.map(({ lines }) => lines.map(gistOf)));
    const kinds = tally.spread(sample.map(({ lines }) => lines.map(({ kind }) => kind)));
    const columns = Map.groupBy(
      sample.flatMap(({ lines }) => lines),
      ({ place }) => place,
    );

    /** @param {Line} line Whether the shop wrote it. */
    function isStock(line) {
      const repeats = gists.get(gistOf(line)) ?? 0;
      return line.inControl || (repeats >= 2 && repeats > 0.5 * (kinds.get(line.kind) ?? 0));
    }

    /** @param {Line} line How much it looks like a review's body. */
    function weigh(line) {
      const { text } = line;
      if (isStock(line) || wording.isDate(text) || readRatingText(text) || !/[^\d\s.,()]{2}/.test(text)) return 0;
      const length = Math.min(wording.lengthOf(text), LONGEST_COUNTED) ** 0.7;
      const doubts = [line.link, line.inHeading, wording.isName(text)].filter(Boolean).length;
      return length * 0.4 ** doubts * (wording.hasSentence(text) ? 1.3 : 1);
    }

    const weights = new Map(
      [...columns.values()].map((lines) => [lines, tally.sum(lines, weigh) * (startAlike(lines) ? 0.5 : 1)]),
    );

    /** @param {Line[]} column The lines before it in an item that has it, nearest first. */
    function linesBefore(column) {
      const item = sample.find(({ lines }) => lines.includes(column[0]));
      return item?.lines.slice(0, item.lines.indexOf(column[0])).reverse() ?? [];
    }

    /**
     * A seller's reply may outweigh the review. It comes after it, in a box with a caption or a date of its own.
     * @param {Line[]} column
     */
    function reviewAnsweredBy(column) {
      const before = linesBefore(column);
      const earlier = before.flatMap((line, i) => {
        const lines = columns.get(line.place) ?? [];
        if (
          meanLength(lines) < 20 ||
          lines.length < 0.8 * column.length ||
          line.inHeading ||
          weigh(line) === 0 ||
          startAlike(lines)
        )
          return [];
        const depth = sharedDepth(line.owner, column[0].owner);
        const captions = before.slice(0, i).filter(({ owner }) => sharedDepth(owner, column[0].owner) > depth);
        const isDate = (/** @type {Line} */ { text }) => wording.isDate(text);
        const hasOwnDate = captions.some(isDate) && before.filter(isDate).length > captions.filter(isDate).length;
        const isProse =
          meanLength(lines) > LONGEST_FIELD || tally.share(lines, ({ text }) => /\S{3}[.。]$/.test(text)) > 0.6;
        const isBoxed = captions.some((caption) => weigh(caption) === 0) || /^\D{3,40}:/.test(column[0].text);
        return hasOwnDate || (isProse && isBoxed && depth < sharedDepth(column[0].owner, column[0].owner))
          ? [lines]
          : [];
      });
      return tally.best(earlier, (lines) => weights.get(lines) ?? 0);
    }

    const known =
      isBody && tally.best(columns.values(), (lines) => tally.sum(lines.filter(isBody), ({ text }) => text.length));
    const heaviest = tally.best(columns.values(), (lines) => weights.get(lines) ?? 0);
    const body = known ?? (heaviest && sample.length > 1 ? (reviewAnsweredBy(heaviest) ?? heaviest) : heaviest);
    if (!body) return null;

    /** @param {Line[]} lines Whether they are short and in most items, like names and titles. */
    function isField(lines) {
      const isShort =
        meanLength(lines) < LONGEST_FIELD && tally.share(lines, ({ text }) => /\S{3}[.。]$|: ./.test(text)) < 0.5;
      const isDated = tally.share(lines, ({ text }) => wording.isDate(text)) > 0.6;
      if (sample.length === 1 && lines[0].kind === body?.[0].kind && !isDated) return false;
      return lines !== body && lines.length > 0.6 * sample.length && (isShort || isDated);
    }

    /** @param {Line[]} lines */
    function titleWeight(lines) {
      const written = lines.filter((line) => weigh(line) > 0 && !/^[^.!?]{1,25}[:：]/.test(line.text));
      if (lines[0].kind === body?.[0].kind && lines.length < 0.9 * sample.length) return 0;
      if (
        lines.length < 0.3 * sample.length ||
        written.length < 0.6 * lines.length ||
        meanLength(lines) > 2 * LONGEST_FIELD ||
        startAlike(lines)
      )
        return 0;
      if (tally.share(lines, ({ text }) => wording.isName(text) || /\d/.test(text)) > 0.7) return 0;
      return lines[0].inHeading ? 3 * written.length : isField(lines) ? written.length : 0;
    }

    const earlier = new Set(body.flatMap((line) => linesBefore([line]).map(({ place }) => columns.get(place) ?? [])));
    const title = tally.best(earlier, titleWeight);
    const withBody = sample.filter(({ lines }) => lines.some(({ kind }) => kind === body[0].kind));
    const usual = [...kinds].filter(([, count]) => count > 0.6 * sample.length).map(([kind]) => kind);
    const isDated = (/** @type {Item} */ { lines }) => lines.some(({ text }) => wording.isDate(text));
    const allDated = sample.every(isDated);

    return {
      body: body[0],
      title: title?.[0] ?? null,
      fields: new Set([...columns].filter(([, lines]) => lines === title || isField(lines)).map(([place]) => place)),
      usualKinds: new Set(usual),
      besideBody: new Set(withBody.flatMap(({ lines }) => lines.map(({ kind }) => kind))),
      isStock,
      weigh,
      fits(item) {
        const own = new Set(item.lines.map(({ kind }) => kind));
        const likeness = tally.share(usual, (kind) => own.has(kind));
        return likeness >= 0.5 && (!allDated || isDated(item) || (likeness >= 0.7 && own.has(body[0].kind)));
      },
    };
  };
})();
