// Signs that each item of a list is signed by a person.

import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";
import { selectIn } from "./item-queries.js";
import * as signals from "./signals.js";

/** @import { Line, ReadItem, Template } from "./structure-types.js" */

const LONGEST_BYLINE = 60;
const LONGEST_BARE_DATE = 18;
const NAMED_AS_AUTHOR = /author|user|nick|reviewer|byline|credit|avatar|(customer|client|guest)[-_]?name/i;
/** "Ada L.", "ada_82", "A***k", "— Ada", "by Ada". */
const SIGNATURE = /^\S+ [A-ZА-Я]\.(,|$)|^[a-z]+[_.]?\w*\d$|\*\*|^([-–—~] ?|([Bb]y|von|par|por) )[A-ZА-Я]/;

/** @param {Line} line */
export const isSignature = ({ text }) => text.length < LONGEST_BYLINE && SIGNATURE.test(text);

/** @param {Template} template @returns {(line: Line) => boolean} */
const bylineTest = (template) => (line) => {
  const { text, place } = line;
  if (text.length >= LONGEST_BYLINE || place === template.title?.place || template.isBoilerplate(line)) return false;
  return isDate(text) ? text.length > LONGEST_BARE_DATE : template.weigh(line) > 0 || wording.isName(text);
};

/**
 * Whether most items have a short line of their own, which may be a name.
 * @param {ReadItem[]} items
 * @param {Template} template
 */
export const mayHaveAuthors = (items, template) => signals.mostHave(items, bylineTest(template));

/**
 * Whether that line is a name indeed, and not a topic such as "Comfort" over a summary. It takes an avatar, quotation
 * marks, the form of a signature, or a signature's place after the text.
 * @param {ReadItem[]} items
 * @param {Template} template
 */
export function areSigned(items, template) {
  const mayBeByline = bylineTest(template);

  /** @param {ReadItem} item */
  function isSigned(item) {
    const { lines, body, others, text } = item;
    const bylines = others.filter((line) => mayBeByline(line) && !/^\S.*\S{3}[.!]$/.test(line.text));
    if (bylines.length === 0 || body.length === 0) return false;
    const follows = (/** @type {Line} */ line) => lines.indexOf(line) > lines.indexOf(body[0]) && !line.link;
    const isQuoted = /^["“„«「]/.test(text) || others.some((line) => /^["“„«「]$/.test(line.text));
    const hasAvatar = selectIn(item, "img").length > 0 && bylines.some((line) => wording.isName(line.text));
    return (
      isQuoted ||
      (hasAvatar && bylines.length > 1) ||
      bylines.some((line) => follows(line) || NAMED_AS_AUTHOR.test(line.kind) || line.owner.closest("cite"))
    );
  }

  const hasSignature = (/** @type {ReadItem} */ { others }) =>
    others.some((line) => !template.isBoilerplate(line) && isSignature(line));
  return stats.share(items, isSigned) > 0.7 || stats.share(items, hasSignature) >= 0.3;
}
