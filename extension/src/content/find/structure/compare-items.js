import { readRatingText } from "../ratings/rating-text.js";
import * as tally from "../stats.js";
import * as wording from "../text/wording.js";

/** @import { Column, Item, Line } from "./structure-types.js" */

/**
 * Sets the lines of a list's items side by side, which shows what the shop wrote and what the reviewers did.
 * @param {Item[]} sample
 */
export function compareItems(sample) {
  const LONGEST_FIELD = 60;
  const LONGEST_COUNTED = 300;

  /** @param {Line} line "3 people found this helpful" is the same line whatever the number. */
  const gistOf = ({ kind, text }) => `${kind} ${text.length < LONGEST_FIELD ? text.replace(/\d+/g, "0") : text}`;
  const gists = tally.spread(sample.map(({ lines }) => lines.map(gistOf)));
  const kinds = tally.spread(sample.map(({ lines }) => lines.map(({ kind }) => kind)));
  const allLines = sample.flatMap(({ lines }) => lines);
  const byPlace = Map.groupBy(allLines, ({ place }) => place);

  /** @param {Line} line Whether the shop wrote it. */
  function isStock(line) {
    const repeats = gists.get(gistOf(line)) ?? 0;
    return line.inControl || (repeats >= 2 && repeats > 0.5 * (kinds.get(line.kind) ?? 0));
  }

  /** @param {Line} line */
  function weighAnew(line) {
    const { text } = line;
    if (isStock(line) || !/[^\d\s.,()]{2}/.test(text) || wording.isDate(text) || readRatingText(text)) return 0;
    const length = Math.min(wording.lengthOf(text), LONGEST_COUNTED) ** 0.7;
    const doubts = [line.link, line.inHeading, wording.isName(text)].filter(Boolean).length;
    return length * 0.4 ** doubts * (wording.hasSentence(text) ? 1.3 : 1);
  }

  /** @type {Map<Line, number>} */
  const weights = new Map();
  /** @param {Line} line How much it looks like a review's body. */
  function weigh(line) {
    const weight = weights.get(line) ?? weighAnew(line);
    weights.set(line, weight);
    return weight;
  }

  /** @param {Line[]} lines Those at one place. @returns {Column} */
  function toColumn(lines) {
    const openings = tally.spread(lines.map(({ text }) => [text.slice(0, 5)]));
    const startAlike = Math.max(...openings.values()) > Math.max(1, 0.7 * lines.length);
    const length = tally.mean(lines, ({ text }) => wording.lengthOf(text));
    const stops = tally.share(lines, ({ text }) => /\S{3}[.。]$|: ./.test(text));
    return {
      lines,
      length,
      startAlike,
      isProse: length >= LONGEST_FIELD || stops >= 0.5,
      coverage: lines.length / sample.length,
      weight: tally.sum(lines, weigh) * (startAlike ? 0.5 : 1),
    };
  }

  /** @param {Line} line Those before it in its item, nearest first. */
  function linesBefore(line) {
    const lines = sample.find((item) => item.lines.includes(line))?.lines ?? [];
    return lines.slice(0, lines.indexOf(line)).reverse();
  }

  const columns = new Map([...byPlace].map(([place, lines]) => [place, toColumn(lines)]));
  return { columns, kinds, isStock, weigh, linesBefore };
}
