/** @import { RawRating } from "./rating-types.js" */

const LONGEST = 70;
const SCALES = [5, 10, 100];
const SCALE_COMES_FIRST = /のうち|点中|段階|만점|개 중|满分|滿分|üzerinden|b[őó]l|में से/;
const STAR =
  /^[ -]?(★|⭐|stars?\b|stern|étoile|estrel|stell|ster|stj[äe]rn|täh|gwiazd|hvězd|hviezd|csillag|stele|yıldız|зв[её]зд|зір|αστέρ|bintang|sao\b|ดาว|نجو?م|כוכב|颗?星|つ星|점)/i;
/** A rating that opens a longer text: "★★★★☆ Works well", "(4/5): Works well". */
export const LEADING_RATING =
  /^[\s(:–—-]*((?:[★☆⭐]\ufe0f?){3,10}|\d\d?(?:[.,]5)?\/(?:5|10)(?![\d/]))[\s):.–—-]+(?=\D)/;
const GLYPHS = /^([★⭐☆✩✭✮\s]|\ufe0f)+$/;

/**
 * Arabic, Persian and full-width zeros have code points that are multiples of 16. The Devanagari zero is 6 later.
 * @param {string} digit
 */
const toAscii = (digit) => String((digit.charCodeAt(0) - (/[०-९]/.test(digit) ? 6 : 0)) % 16);

/**
 * Reads a rating that is written out: "4,5 von 5", "8/10", "5つ星のうち4.0", "3 stars", "★★★★☆".
 * @type {(text: string) => RawRating | null}
 */
export function readRatingText(written) {
  if (written.length > LONGEST) return null;
  if (GLYPHS.test(written)) {
    const full = written.match(/[★⭐✭✮]/g)?.length ?? 0;
    const all = written.replace(/\s|\ufe0f/g, "").length;
    return full > 0 && (all <= 5 || all === 10) ? { value: full, best: Math.max(all, 5) } : null;
  }
  const text = written.replace(/[٠-٩۰-۹०-९０-９]/g, toAscii);
  const [before, first, between, second, , third] = text.split(/(\d+(?:[.,٫]\d+)?)/);
  if (first === undefined) return null;
  const [a, b] = [first, second].map((number) => Number(number?.replace(/[,٫]/, ".")));
  if (SCALE_COMES_FIRST.test(before + between) && SCALES.includes(a) && b <= a) return { value: b, best: a };
  if (SCALES.includes(b) && a > 0 && a <= b && /^\s*\/\s*$|^(?! ?x ?$)[^-–—,.:×+&%$£€]{2,22}$/.test(between)) {
    const tail = text.slice(text.lastIndexOf(second) + second.length);
    // "3 of 5 people found this helpful" goes on for longer, and "3/5/2026" is a date.
    const ends =
      !/^[/%]/.test(tail) && (STAR.test(tail) || tail.trim().split(" ").length <= 2 || (!before && between === "/"));
    if (ends && between.trim()) return { value: a, best: b, hasCount: Number(third) > 1 };
  }
  const named = STAR.test(between) || /[★⭐星]\s*$/.test(before);
  return named && a >= 0.5 && a <= 5 ? { value: a, best: 5, hasCount: b > 5 } : null;
}
