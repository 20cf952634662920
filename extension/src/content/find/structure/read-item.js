import { LEADING_RATING } from "../ratings/rating-text.js";
import * as prose from "../text/prose.js";
import * as wording from "../text/wording.js";
import { bodyLinesOf } from "./body-lines.js";
import { learnRating } from "./rating-column.js";
import { learnTemplate } from "./template.js";

/** @import { Card } from "../find-types.js" */
/** @import { Item, Line, ExtractionRules, Template } from "./structure-types.js" */

/**
 * Learns from a sample of a list's items where their body, title and rating are.
 * @param {Item[]} sample
 * @param {(line: Line) => boolean} [isBody] Identifies the lines that the page has declared as bodies.
 * @returns {ExtractionRules | null}
 */
export function learnRules(sample, isBody) {
  const template = learnTemplate(sample, isBody);
  return template && { template, rating: learnRating(sample) };
}

/**
 * Whether a line is inline within another's element, as a word in bold is.
 * @param {Line} line
 * @param {Line} other
 */
const isWithin = (line, other) =>
  line.owner !== other.owner && !prose.BLOCK.test(line.owner.localName) && other.owner.contains(line.owner);

/** @param {Line[]} body */
function proseOf(body) {
  const parts = body.flatMap((line, i) => {
    const [before, next] = [body[i - 1], body[i + 1]];
    // A control is known by its element, not by its words.
    const isWhole = before && isWithin(line, before) && line.nodes.length === line.owner.childNodes.length;
    const runsOn = next && (isWithin(line, next) || isWithin(next, line));
    return [...(isWhole ? [line.owner] : line.nodes), runsOn ? "" : "\n"];
  });
  return prose.read(parts);
}

/** @param {Line | undefined} line @param {Template} template */
function isLabel(line, template) {
  if (!line || !prose.LABEL.test(line.text)) return false;
  return Boolean(line.link) || template.isBoilerplate(line) || !line.text.includes(" ") || !wording.isName(line.text);
}

/** @type {(item: Item, rules: ExtractionRules) => Card} */
export function readItem(item, { template, rating }) {
  const { parts, lines } = item;
  const body = bodyLinesOf(item, template);
  const above = body.length > 0 ? lines.slice(0, lines.indexOf(body[0])) : lines;
  const title =
    above.find(({ place }) => place === template.title?.place) ??
    above.find(({ kind, place }) => kind === template.title?.kind && !template.fields.has(place));
  const written = body.filter((line) => !(template.isBoilerplate(line) && wording.isPromptOrNote(line.text)));
  const { text, expands } = proseOf(written.length > 0 ? written : body);
  const last = body.at(-1);
  const after = last && lines[lines.indexOf(last) + 1];
  const label = isLabel(after, template) ? after : undefined;
  const cutsOff = label && /^(\.{3}|…)/.test(label.text) && !wording.endsInEllipsis(text);
  const withoutRating = (/** @type {string} */ words) =>
    rating?.notation.leading ? words.replace(LEADING_RATING, "") : words;
  return {
    element: /** @type {HTMLElement} */ (parts[0]),
    ...(parts.length > 1 && { companions: parts.slice(1) }),
    textElements: [...new Set([...(title ? [title] : []), ...body].map(({ owner }) => owner))],
    title: title ? withoutRating(title.text) : null,
    text: withoutRating(cutsOff ? `${text}…` : text),
    rating: rating?.of(item) ?? null,
    expands: expands || Boolean(label && last?.owner.contains(label.owner)),
    hasControlAfter: Boolean(label),
  };
}
