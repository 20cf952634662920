// Reads the five rows in which a shop counts its ratings by stars.

import * as tree from "../../tree.js";
import { readRatingText } from "../ratings/rating-text.js";
import * as stats from "../stats.js";
import { shortTexts } from "../text/short-texts.js";
import * as wording from "../text/wording.js";

/** @typedef {{ shares: number[], count: number | null, isLabelled: boolean }} Histogram Shares are from one star up. */

const STARS = [5, 4, 3, 2, 1];
const LONGEST_ROW = 200;
const LARGEST_ROW = 60; // In elements.
const MOST_SIBLINGS = 12;
const NUMBER = /(\d+(?:[.,\xa0\u202f]\d+)*)(\s?%|[kK]\b)?/g;

/** @param {number[]} shares */
export const meanOf = (shares) => stats.sum(STARS, (stars) => stars * shares[stars - 1]);

/**
 * The numbers that a row shows, in order.
 * @param {Element} row
 */
function numbersIn(row) {
  return shortTexts(row).flatMap(({ data }) =>
    [...data.matchAll(NUMBER)].map(([, digits, unit = ""]) => {
      const value = Number(digits.replace(/\D(?=\d{3}(\D|$))/g, "").replace(",", "."));
      return /k/i.test(unit) ? value * 1000 : value;
    }),
  );
}

/**
 * Whether a row is that of so many stars: by its first number, its glyphs, or a label or attribute inside it.
 * @param {Element} row
 * @param {number} stars
 */
function isRowOf(row, stars) {
  const numbers = numbersIn(row);
  if (numbers[0] === stars && (numbers.length > 1 || barOf(row) !== undefined)) return true;
  if (row.textContent.match(/★/g)?.length === stars) return true;
  return [row, ...row.querySelectorAll("[aria-label], [title], [alt], [data-rating]")].some((part) => {
    const label = part.ariaLabel ?? part.getAttribute("title") ?? part.getAttribute("alt") ?? "";
    const phrases = label.split(/(?<![\d.,])(?=\d)/);
    const namesStars = [label, ...phrases].some((phrase) => readRatingText(phrase)?.value === stars);
    return namesStars || part.getAttribute("data-rating") === String(stars);
  });
}

/**
 * How far a row's bar is filled. Bars may be scaled to the longest one, which leaves their proportions as they are.
 * @param {Element} row
 */
function barOf(row) {
  const meter = row.querySelector("[aria-valuenow], progress[value], meter[value]");
  const fill = [...row.querySelectorAll("[style*='%']")].at(-1);
  const value =
    meter?.getAttribute("aria-valuenow") ??
    meter?.getAttribute("value") ??
    fill?.getAttribute("style")?.match(/(?:^|[; ])(?:width|--[\w-]+): ?([\d.]+)%/)?.[1];
  return value ? Number.parseFloat(value) : undefined;
}

/**
 * @param {Element[]} rows Five siblings.
 * @returns {Histogram[]} One, or none.
 */
function readRows(rows) {
  if (rows.some((row) => tree.textOf(row).length > LONGEST_ROW || wording.hasPrice(row.textContent))) return [];
  const labelled = [rows, rows.toReversed()].find((some) => some.every((row, i) => isRowOf(row, STARS[i])));
  const ordered = labelled ?? rows;
  const bars = ordered.map(barOf);
  const hasBars = bars.some((bar) => bar !== undefined);
  const figures = ordered.map((row, i) => {
    const numbers = numbersIn(row);
    const startsWithLabel = ordered.every((other, j) => numbersIn(other)[0] === STARS[j]);
    // Screen readers may be told "5 stars" once more, after the figure.
    const rest = numbers.slice(Number(startsWithLabel));
    const others = rest.filter((number) => number !== STARS[i]);
    return others.length > 2 ? undefined : (others[0] ?? rest.at(-1));
  });
  const hasFigures = figures.every((figure) => figure !== undefined);
  if (!hasBars && !(labelled && hasFigures)) return [];
  const amounts = (hasFigures ? figures : bars).map((amount) => amount ?? 0).reverse();
  const total = stats.sum(amounts, Number);
  if (!(total > 0)) return [];
  const areCounts = hasFigures && !rows.some((row) => row.textContent.includes("%"));
  const shares = amounts.map((amount) => amount / total);
  return [{ shares, count: areCounts ? total : null, isLabelled: labelled !== undefined }];
}

/**
 * Everything that may be the histogram, labelled ones first.
 * @param {Set<Node>} roots
 * @param {Set<Element>} cards The reviews, which rate aspects in rows of their own.
 * @returns {Histogram[]}
 */
export function histogramsIn(roots, cards) {
  const scopes = /** @type {ParentNode[]} */ ([...roots]);
  const parents = tree
    .selectAll(scopes, ":nth-of-type(5):not(svg *, option)")
    .flatMap((row) => row.parentElement ?? []);
  const histograms = [...new Set(parents)].flatMap((parent) => {
    if (parent.childElementCount > MOST_SIBLINGS) return [];
    const rows = [...parent.children].filter(
      (row) => !row.getElementsByTagName("*")[LARGEST_ROW] && (/\d/.test(row.textContent) || barOf(row) !== undefined),
    );
    if (rows.length < STARS.length || [...rows, parent, ...tree.ancestorsOf(parent)].some((box) => cards.has(box)))
      return [];
    return rows.slice(STARS.length - 1).flatMap((_, start) => readRows(rows.slice(start, start + STARS.length)));
  });
  return histograms.sort((a, b) => Number(b.isLabelled) - Number(a.isLabelled));
}
