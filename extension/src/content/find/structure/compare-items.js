import { readRatingText } from "../ratings/rating-text.js";
import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";

/** @import { Column, Item, Line } from "./structure-types.js" */

/**
 * Aligns the lines of a list's items in columns, which separates the shop's boilerplate from what reviewers wrote.
 * @param {Item[]} sample
 */
export function compareItems(sample) {
  const LONGEST_FIELD = 60;
  const LONGEST_COUNTED = 300;

  /**
   * A key for comparing lines. "3 people found this helpful" has the same one whatever the number.
   * @param {Line} line
   */
  const signatureOf = ({ kind, text }) => `${kind} ${text.length < LONGEST_FIELD ? text.replace(/\d+/g, "0") : text}`;
  const signatures = stats.groupCounts(sample.map(({ lines }) => lines.map(signatureOf)));
  const kinds = stats.groupCounts(sample.map(({ lines }) => lines.map(({ kind }) => kind)));
  const allLines = sample.flatMap(({ lines }) => lines);
  const byPlace = Map.groupBy(allLines, ({ place }) => place);

  /**
   * Whether the shop, and not the reviewer, wrote a line.
   * @param {Line} line
   */
  function isBoilerplate(line) {
    const repeats = signatures.get(signatureOf(line)) ?? 0;
    return line.inControl || (repeats >= 2 && repeats > 0.5 * (kinds.get(line.kind) ?? 0));
  }

  /** @param {Line} line */
  function computeWeight(line) {
    const { text } = line;
    if (isBoilerplate(line) || !/[^\d\s.,()]{2}/.test(text) || isDate(text) || readRatingText(text)) return 0;
    const length = Math.min(wording.lengthOf(text), LONGEST_COUNTED) ** 0.7;
    const penalties = [line.link, line.inHeading, wording.isName(text)].filter(Boolean).length;
    return length * 0.4 ** penalties * (wording.hasSentence(text) ? 1.3 : 1);
  }

  /** @type {Map<Line, number>} */
  const weights = new Map();
  /**
   * How much a line looks like a review's body.
   * @param {Line} line
   */
  function weigh(line) {
    const weight = weights.get(line) ?? computeWeight(line);
    weights.set(line, weight);
    return weight;
  }

  /** @param {Line[]} lines Those at one place. @returns {Column} */
  function toColumn(lines) {
    const openings = stats.groupCounts(lines.map(({ text }) => [text.slice(0, 5)]));
    const startAlike = Math.max(...openings.values()) > Math.max(1, 0.7 * lines.length);
    const length = stats.mean(lines, ({ text }) => wording.lengthOf(text));
    const stops = stats.share(lines, ({ text }) => /\S{3}[.。]$|: ./.test(text));
    return {
      lines,
      length,
      startAlike,
      isProse: length >= LONGEST_FIELD || stops >= 0.5,
      coverage: lines.length / sample.length,
      weight: stats.sum(lines, weigh) * (startAlike ? 0.5 : 1),
    };
  }

  /**
   * The lines before one in its item, nearest first.
   * @param {Line} line
   */
  function linesBefore(line) {
    const lines = sample.find((item) => item.lines.includes(line))?.lines ?? [];
    return lines.slice(0, lines.indexOf(line)).reverse();
  }

  const columns = new Map([...byPlace].map(([place, lines]) => [place, toColumn(lines)]));
  return { columns, kinds, isBoilerplate, weigh, linesBefore };
}
