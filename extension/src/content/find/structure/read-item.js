import * as prose from "../text/prose.js";
import * as wording from "../text/wording.js";
import { bodyLinesOf } from "./body-lines.js";
import { learnRating } from "./rating-column.js";
import { learnTemplate } from "./template.js";

/** @import { Card } from "../find-types.js" */
/** @import { Item, Line, Reading, Template } from "./structure-types.js" */

/**
 * All that the items of a list can teach about how to read them.
 * @param {Item[]} sample
 * @param {(line: Line) => boolean} [isBody] Says so of some lines, where the page has declared them.
 * @returns {Reading | null}
 */
export function learnReading(sample, isBody) {
  const template = learnTemplate(sample, isBody);
  return template && { template, rating: learnRating(sample) };
}

/** @param {Line} line @param {Line} other Whether it is inline within the other's element, as a word in bold is. */
const isWithin = (line, other) =>
  line.owner !== other.owner && !prose.BREAKS.test(line.owner.localName) && other.owner.contains(line.owner);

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
  return Boolean(line.link) || template.isStock(line) || !line.text.includes(" ") || !wording.isName(line.text);
}

/** @type {(item: Item, reading: Reading) => Card} */
export function readItem(item, { template, rating }) {
  const { parts, lines } = item;
  const body = bodyLinesOf(item, template);
  const above = body.length > 0 ? lines.slice(0, lines.indexOf(body[0])) : lines;
  const title =
    above.find(({ place }) => place === template.title?.place) ??
    above.find(({ kind, place }) => kind === template.title?.kind && !template.fields.has(place));
  const { text, expands } = proseOf(body);
  const last = body.at(-1);
  const after = last && lines[lines.indexOf(last) + 1];
  const label = isLabel(after, template) ? after : undefined;
  const cutsOff = label && /^(\.{3}|…)/.test(label.text) && !wording.trailsOff(text);
  return {
    element: /** @type {HTMLElement} */ (parts[0]),
    ...(parts.length > 1 && { companions: parts.slice(1) }),
    textElements: [...new Set([...(title ? [title] : []), ...body].map(({ owner }) => owner))],
    title: title?.text ?? null,
    text: cutsOff ? `${text}…` : text,
    rating: rating?.of(item) ?? null,
    expands: expands || Boolean(label && last?.owner.contains(label.owner)),
    hasControlAfter: Boolean(label),
  };
}
