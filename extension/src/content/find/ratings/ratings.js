// Finds ratings in every notation that shops use.

import * as tree from "../../tree.js";
import { shortTexts } from "../text/short-texts.js";
import * as ratingIcons from "./rating-icons.js";
import { LEADING_RATING, readRatingText } from "./rating-text.js";

/** @import { Notation, RatingMark, RawRating } from "./rating-types.js" */

const LONGEST_CAPTION = 60;
const NUMBERS = ["one", "two", "three", "four", "five"];
const NUMBER_LAST = /(?:stars?|rating|bubble)(?:[-_]+[a-z]+)?[-_ ]*[sr]?([1-5])(?:[-_.]?([05]))?(?![\da-z]|-\d)/i;
const NUMBER_FIRST = /\/([1-5])(?:[-_.]?([05]))?[-_]?stars?\.\w+$/i;
const LABELS = ["aria-label", "title", "alt"];
const DATA = [
  "data-rating",
  "data-stars",
  "data-star-rating",
  "data-rating-value",
  "data-rateit-value",
  "data-rate",
  "data-grade",
  "data-score",
  "rating",
  "score",
];

/**
 * Whether an element is small enough to be a rating. A carousel's slide labelled "1 of 5" is not.
 * @param {Element} element
 */
const isSmall = (element) => element.childElementCount <= 12 && tree.textOf(element).length <= LONGEST_CAPTION;

/** @param {string | null | undefined} written @returns {RawRating | null} */
function readNumber(written) {
  const value = /^\s*\d\d?([.,]\d\d?)?\s*$/.test(written ?? "") ? Number(written?.replace(",", ".")) : 0;
  return value > 0 && value <= 10 ? { value } : null;
}

/** @param {Element} element */
function readLabel(element) {
  for (const name of LABELS) {
    const text = element.getAttribute(name);
    const raw = text && /[\d★⭐٠-٩۰-۹०-९０-９]/.test(text) && readRatingText(text.trim());
    if (raw && isSmall(element)) return raw;
  }
  return null;
}

/** @param {Element} element */
function readDataAttribute(element) {
  const name = DATA.find((name) => element.hasAttribute(name)) ?? "value";
  // Forums give a post's votes as its score, but on the post or on the number, never on a picture.
  return name.endsWith("score") &&
    tree.textOf(element).length > 0 &&
    (element.childElementCount > 0 || readNumber(element.textContent))
    ? null
    : readNumber(element.getAttribute(name));
}

/**
 * Reads the width of the filled part of a bar, or of a row of stars.
 * @param {Element} element
 * @returns {RawRating | null}
 */
function readFillWidth(element) {
  const style = element.getAttribute("style") ?? "";
  const percent = Number(style.match(/(?:^|[; ])(?:width|--[\w-]+): ?(\d+)(?:\.0+)?%/)?.[1]);
  const raw = percent >= 20 && percent <= 100 && percent % 10 === 0 ? { value: percent, best: 100 } : null;
  const found = raw ?? readNumber(style.match(/--[\w-]*(?:rating|stars?|score)[\w-]*: ?([\d.]+)/)?.[1]);
  return found && /^(div|span|i|em|b|p)$/.test(element.localName) && isSmall(element) && !element.querySelector("img")
    ? found
    : null;
}

/**
 * Reads a class or a file name: `a-star-4-5`, `rating_40`, `stars4.png`, `4stars.gif`, `stars four`.
 * @param {Element} element
 */
function readSpriteName(element) {
  const names = `${element.getAttribute("class")} ${element.getAttribute("src")?.slice(-60)}`;
  const [, whole, half] = names.match(NUMBER_LAST) ?? names.match(NUMBER_FIRST) ?? [];
  const spelled = /stars?\b|rating/i.test(names)
    ? NUMBERS.findIndex((word) => names.split(/[\s_-]/).includes(word)) + 1
    : 0;
  const value = whole ? Number(`${whole}.${half ?? 0}`) : spelled;
  return value > 0 && isSmall(element) ? { value, best: 5 } : null;
}

/**
 * Reads an image whose label, in any language, holds exactly one number.
 * @param {Element} element
 */
function readImageLabel(element) {
  const numbers = (element.getAttribute("aria-label") ?? element.getAttribute("alt"))?.match(/\d+([.,]\d+)?/g);
  return numbers?.length === 1 && isSmall(element) ? readNumber(numbers[0]) : null;
}

/**
 * Reads a text node, with its neighbours if it is only a number, as in "Rated <b>4</b> out of 5".
 * @param {Text} node
 * @returns {RawRating | null}
 */
function readSentence(node) {
  const text = node.data.trim();
  if (!readNumber(text) && !/^[★☆⭐]$/.test(text)) return readRatingText(text);
  const parent = /** @type {Element} */ (node.parentElement);
  const whole = parent.childNodes.length > 1 ? parent : parent.parentElement;
  return whole && whole.childElementCount <= 10 ? readRatingText(tree.textOf(whole)) : null;
}

/** @param {Element} element */
export function readLeading({ childNodes }) {
  const first = [...childNodes].find((node) => node instanceof Text && /\S/.test(node.data));
  const written = LEADING_RATING.exec(first?.nodeValue ?? "")?.[1];
  return written ? readRatingText(written) : null;
}

/**
 * From the most reliable to the least.
 * @type {Notation[]}
 */
export const NOTATIONS = [
  { selector: "[aria-label], [title], img[alt]", read: readLabel, unambiguous: true },
  { readText: readSentence, unambiguous: true },
  { selector: `${DATA.map((name) => `[${name}]`)}, meter`, read: readDataAttribute },
  { selector: "[class*=star i], [class*=rating i], [class*=bubble], img", read: readSpriteName },
  { selector: "[style*='%'], [style*='--']", read: readFillWidth },
  { selector: ":nth-child(5)", viaChild: true, read: ratingIcons.ofFive },
  { selector: ":is(:nth-child(5), :nth-child(10)):last-child", viaChild: true, read: ratingIcons.chosenStep },
  { selector: "li, p, summary, h3, h4, h5", read: readLeading, leading: true },
  { readText: (node) => readNumber(node.data.replace(/^\D{2,20}: ?/, "")), bare: true },
  { selector: "[aria-label]:not(a, button, [role=button]), img[alt]", read: readImageLabel, mustVary: true },
  {
    selector: ":is(svg, i, img, span:empty):first-child",
    viaChild: true,
    read: ratingIcons.fullOnly,
    mustVary: true,
  },
];

/**
 * @param {ParentNode & Node} scope
 * @param {Notation} notation
 * @param {Text[]} [texts] What `shortTexts(scope)` gives, if it is at hand.
 * @returns {RatingMark[]}
 */
export function marksIn(scope, notation, texts) {
  /** @type {RatingMark[]} */
  const marks = [];
  if ("readText" in notation) {
    for (const node of texts ?? shortTexts(scope)) {
      const raw = notation.readText(node);
      if (raw) marks.push({ ...raw, element: /** @type {Element} */ (node.parentElement) });
    }
    return marks;
  }
  const matches = [...scope.querySelectorAll(notation.selector)];
  if (!notation.viaChild && scope instanceof Element && scope.matches(notation.selector)) matches.unshift(scope);
  for (const match of matches) {
    const element = notation.viaChild ? match.parentElement : match;
    const raw = element && notation.read(element);
    if (raw) marks.push({ ...raw, element });
  }
  return marks;
}

/** @param {RawRating} raw @param {number} [scale] The best rating, unless it is stated. @returns {number | null} */
export function outOfFive({ value, best }, scale = value > 5 ? 10 : 5) {
  const share = value / (best ?? scale);
  return share > 0 && share <= 1 ? Math.max(1, Math.round(share * 50) / 10) : null;
}

/** @param {Element} element A rating, or a whole review that has one. @param {number} [scale] */
export function read(element, scale) {
  const isCard = !isSmall(element);
  for (const notation of NOTATIONS) {
    if (notation.mustVary || (isCard && notation.bare)) continue;
    const [mark] = marksIn(element, notation);
    if (mark) return outOfFive(mark, scale);
  }
  const percent = tree.textOf(element).match(/^(\d+) ?%$/)?.[1];
  return percent ? outOfFive({ value: Number(percent), best: 100 }) : null;
}

/**
 * Whether a scope shows one person's rating. "4.3" is an average, and does not count.
 * @param {ParentNode & Node} scope
 */
export function showsOwnRating(scope) {
  const texts = shortTexts(scope);
  const isOwn = (/** @type {RatingMark} */ { value, hasCount }) => !hasCount && value % 0.5 === 0;
  return NOTATIONS.some((notation) => !notation.mustVary && marksIn(scope, notation, texts).some(isOwn));
}

/**
 * A schema.org rating, out of five. Its value is meant to be a number, but may be "4,5", "4/5" or "80%".
 * @param {unknown} ratingValue
 * @param {unknown} bestRating
 */
export function readDeclared(ratingValue, bestRating) {
  const written = String(ratingValue).trim();
  const value = Number.parseFloat(written.replace(",", "."));
  const best = written.endsWith("%") ? 100 : Number.parseFloat(String(bestRating)) || (value > 10 ? 100 : undefined);
  return outOfFive(readRatingText(written) ?? { value, best });
}
