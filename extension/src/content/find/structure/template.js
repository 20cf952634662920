import { readRatingText } from "../ratings/rating-text.js";
import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";
import { compareItems } from "./compare-items.js";
import { reviewBeforeReply } from "./seller-reply.js";

/** @import { Column, Item, Line, Template } from "./structure-types.js" */

/**
 * Learns which lines of a list's items are the body, the title and the other fields.
 * @param {Item[]} sample
 * @param {(line: Line) => boolean} [isBody] Identifies the lines that the page has declared as bodies.
 * @returns {Template | null}
 */
export function learnTemplate(sample, isBody = () => false) {
  const LONGEST_TITLE = 120;
  const comparison = compareItems(sample);
  const { columns, kinds, isBoilerplate, weigh, linesBefore } = comparison;
  const isDateLine = (/** @type {Line} */ { text }) => isDate(text);

  function chooseBody() {
    const declared = stats.maxBy(columns.values(), ({ lines }) =>
      stats.sum(lines.filter(isBody), ({ text }) => text.length),
    );
    const heaviest = stats.maxBy(columns.values(), ({ weight }) => weight);
    return (
      declared ?? (heaviest && sample.length > 1 ? (reviewBeforeReply(heaviest, comparison) ?? heaviest) : heaviest)
    );
  }

  const bodyColumn = chooseBody();
  if (!bodyColumn) return null;
  const [body] = bodyColumn.lines;

  /**
   * Whether a column is short and in most items, like names and titles.
   * @param {Column} column
   */
  function isField(column) {
    if (column === bodyColumn || column.coverage <= 0.6) return false;
    const mayBeParagraph = column.isProse || (sample.length === 1 && column.lines[0].kind === body.kind);
    return !mayBeParagraph || stats.share(column.lines, isDateLine) > 0.6;
  }

  /** @param {Column} column */
  function weightAsTitle(column) {
    const { lines, coverage, length, startAlike } = column;
    const written = lines.filter((line) => weigh(line) > 0 && !/^[^.!?]{1,25}[:：]|\*\*|^[♥♡]+$/.test(line.text));
    const areNames = stats.share(lines, ({ text }) => wording.isName(text) || /\d/.test(text)) > 0.7;
    if (coverage < (lines[0].kind === body.kind ? 0.9 : 0.3) || length > LONGEST_TITLE) return 0;
    if (written.length < 0.6 * lines.length || startAlike || areNames) return 0;
    return written.length * (lines[0].inHeading ? 3 : Number(isField(column)));
  }

  /** @param {Column} column */
  function holdsDatesOrRatings({ lines, coverage }) {
    const isOne = (/** @type {Line} */ { text }) => isDate(text) || readRatingText(text.replace(/^\D{2,20}: /, ""));
    return sample.length > 1 && coverage > 0.8 && stats.share(lines, isOne) > 0.8;
  }

  const above = new Set(bodyColumn.lines.flatMap(linesBefore).flatMap(({ place }) => columns.get(place) ?? []));
  const title = stats.maxBy(above, weightAsTitle);
  const fields = [...columns].filter(([, column]) => column === title || isField(column));
  const withBody = sample.filter(({ lines }) => lines.some(({ kind }) => kind === body.kind));
  const usualKinds = [...kinds].filter(([, count]) => count > 0.6 * sample.length).map(([kind]) => kind);
  const areDated = stats.share(sample, ({ lines }) => lines.some(isDateLine)) > 0.85;

  return {
    body,
    title: title?.lines[0] ?? null,
    fields: new Set(fields.map(([place]) => place)),
    datesAndRatings: new Set([...columns].flatMap(([place, column]) => (holdsDatesOrRatings(column) ? place : []))),
    usualKinds: new Set(usualKinds),
    besideBody: new Set(withBody.flatMap(({ lines }) => lines.map(({ kind }) => kind))),
    isBoilerplate,
    weigh,
    fits({ lines }) {
      const own = new Set(lines.map(({ kind }) => kind));
      const likeness = stats.share(usualKinds, (kind) => own.has(kind));
      if (!areDated) return likeness >= 0.5;
      return (likeness >= 0.7 && own.has(body.kind)) || (likeness >= 0.3 && lines.some(isDateLine));
    },
  };
}
