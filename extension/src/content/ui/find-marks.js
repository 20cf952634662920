/** @import { Marks } from "./ui-types.js" */
/** @typedef {[start: number, end: number]} Span */

const LETTER = /[\p{L}\p{N}]/u;
/** Scripts that put no space between words. Korean has spaces, but joins its particles to the word. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const VISIBLE = /[^\s\p{Cf}]+/gu;

/**
 * @param {string} text
 * @param {number} index
 */
function isInsideWord(text, index) {
  return [text.charAt(index - 1), text.charAt(index)].every((side) => LETTER.test(side) && !UNSPACED.test(side));
}

/**
 * @param {string} text
 * @param {string} term
 * @returns {Span[]}
 */
function findTerm(text, term) {
  const pattern = new RegExp(term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+"), "gi");
  return [...text.matchAll(pattern)]
    .map(({ index, 0: found }) => /** @type {Span} */ ([index, index + found.length]))
    .filter((span) => !span.some((edge) => isInsideWord(text, edge)));
}

/**
 * Spaces and invisible characters are ignored, as a page's markup has others than the text that was read from it.
 * @param {string} text
 * @param {string} quote
 * @returns {Span[]}
 */
function findQuote(text, quote) {
  const wanted = quote.match(VISIBLE)?.join("");
  if (!wanted) return [];
  const runs = [...text.matchAll(VISIBLE)];
  const visible = runs.map(([run]) => run).join("");
  const places = runs.flatMap(({ index, 0: run }) => Array.from({ length: run.length }, (_, i) => index + i));
  /** @type {Span[]} */
  const spans = [];
  // A shop may hold a review twice, cut short and in full.
  for (let at = visible.indexOf(wanted); at >= 0; at = visible.indexOf(wanted, at + wanted.length)) {
    spans.push([places[at], places[at + wanted.length - 1] + 1]);
  }
  return spans;
}

/**
 * Where a review's text has the words to mark: spans in order, of which none overlap.
 * @param {string} text
 * @param {Marks} marks
 */
export function findMarks(text, marks) {
  const found = "quote" in marks ? findQuote(text, marks.quote) : marks.terms.flatMap((term) => findTerm(text, term));
  /** @type {Span[]} */
  const spans = [];
  for (const [start, end] of found.sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else spans.push([start, end]);
  }
  return spans;
}
