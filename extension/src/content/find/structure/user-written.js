import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";
import { bodyLinesOf } from "./body-lines.js";

/** @import { Item, ReadItem, Template } from "./structure-types.js" */

/**
 * The items that fit a list's template, each with its body set apart. None, unless people seem to have written them.
 * @param {Item[]} sample
 * @param {Template} template
 * @returns {ReadItem[]}
 */
export function userWrittenItems(sample, template) {
  const items = sample.filter(template.fits).map((item) => {
    const body = bodyLinesOf(item, template);
    const others = item.lines.filter((line) => !body.includes(line));
    return { ...item, body, others, text: body.map(({ text }) => text).join(" ") };
  });
  return items.length >= sample.length / 2 && areUserWritten(items, template) ? items : [];
}

/**
 * Whether the texts are filled into one form, as "Someone in Leeds bought this" is.
 * @param {ReadItem[]} items
 */
export function startAlike(items) {
  // Two reviews may well open with the same few words.
  const opening = items.length > 2 ? 10 : 40;
  return items.length > 1 && new Set(items.map(({ text }) => text.slice(0, opening))).size === 1;
}

/**
 * Whether different people seem to have written the items, one text in each.
 * @param {ReadItem[]} items
 * @param {Template} template
 */
function areUserWritten(items, template) {
  const SHORTEST_PROSE = 12;
  const MOST_DATES = 7;
  const texts = items.map(({ text }) => text).filter(Boolean);
  const isProse = (/** @type {string} */ text) => wording.lengthOf(text) >= SHORTEST_PROSE && !wording.isName(text);
  const differ = items.length === 1 || new Set(texts).size > Math.max(1, 0.15 * items.length);

  /**
   * Rules out a section that holds several reviews: it has many dates, and any one body is a small part of it.
   * @param {ReadItem} item
   */
  function isOneText({ body, others, lines }) {
    const dates = new Set(others.map(({ text }) => text).filter(isDate));
    return dates.size <= MOST_DATES && stats.sum(body, template.weigh) > 0.15 * stats.sum(lines, template.weigh);
  }

  return texts.some(isProse) && differ && stats.share(items, isOneText) >= 0.3;
}
