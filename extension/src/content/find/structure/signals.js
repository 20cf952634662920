// What most items of a list have besides their body.

import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";
import { selectIn } from "./item-queries.js";

/** @import { Line, ReadItem } from "./structure-types.js" */

const LONGEST_PRICE = 40;

/** @param {ReadItem[]} items @param {(line: Line) => unknown} test */
export const mostHave = (items, test) => stats.share(items, ({ others }) => others.some(test)) > 0.5;

/** @param {ReadItem[]} items */
export const areDated = (items) =>
  mostHave(items, ({ text }) => isDate(text)) ||
  stats.share(items, (item) => selectIn(item, "time, [datetime]").length > 0) > 0.5;

/** @param {ReadItem[]} items */
export const arePriced = (items) =>
  mostHave(items, ({ text }) => text.length < LONGEST_PRICE && wording.hasPrice(text));
