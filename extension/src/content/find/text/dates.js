// Recognises a line that gives a date. scripts/date-words.js writes the words, in some thirty languages.

import words from "./date-words.json" with { type: "json" };

const LONGEST_LINE = 80;
const LONGEST_WITHOUT_YEAR = 45;
const MOST_WORDS_WITHOUT_DIGITS = 5;

const MONTHS = new Set(words.months.split("|"));
/** These keep their case, which tells the Czech "pro 2021" from "MacBook Pro 2021". */
const SHORT_MONTHS = new Set([...words.shortMonths.split("|"), "Sept"]);
const UNITS = new Set(`${words.units}|sec|secs|min|mins|h|hr|hrs|d|w|wk|wks|mo|mos|y|yr|yrs`.split("|"));
const NAMED = new Set(`${words.named}|just now|past week|past month|past year|past 6 months|last 6 months`.split("|"));

const YEAR = "(?<![\\d$£€])(?:199|20[0-4])\\d(?!\\d)";
const DAY = "(?<![\\d$£€.,])[0-3]?\\d(?!\\d)";
/** Anything but digits, spaces and punctuation. */
const WORD = "[^\\s!-@[-`{-~·•–—،]+";
const HAS_YEAR = new RegExp(YEAR);
const HAS_DAY = /(?:^| )[0-3]?\d(?:[a-zº.]{0,2})(?:[ ,-]|$)/;
const WITH_YEAR_IN_NUMBERS = new RegExp(
  [
    `${DAY}(?:[-./] ?| tháng | thg )[0-3]?\\d(?:[-./,] ?| năm | )${YEAR}`, // 05.03.2026
    `${YEAR}(?:[-./]| ?[年년]) ?[01]?\\d(?!\\d)`, // 2026-03-05, 2026年3月
    `(?<![\\d.])[01]\\d[/.]${YEAR}`, // 03/2026
    `${DAY}\\.?[ -]${WORD}\\.?,?[ -]${YEAR}`, // 5 Machi 2026, whatever the language
  ].join("|"),
);
/** 05.03.26, 3月5日, and Thai dates, which may count Buddhist years. */
const OTHER_FORMS =
  /(?<![\d.])[0-3]?\d([-./])[0-3]?\d\1\d\d(?![\d.])|\d ?[月월] ?[0-3]?\d ?[日일]|\d [ก-๙.]+ (?:[คพ]\.ศ\. )?2[05]\d\d/;
const ORDINAL = "(?:st|nd|rd|th|er|[.º])?";
/** Each captures what must be a month's name. */
const WITH_YEAR = [
  `(${WORD})\\.?,?(?: ?${DAY}${ORDINAL},?| del?)?[ /-]${YEAR}`,
  `${YEAR}\\.? (${WORD})\\.? ${DAY}`,
].map((form) => new RegExp(form, "g"));
// Shops leave the year out of this year's dates, or shorten it.
const WITHOUT_YEAR = [
  `${DAY}${ORDINAL}[ -](?:de |of )?(${WORD})\\.?(?:[ -]['’]?\\d\\d)?$`,
  `(${WORD})\\.? ${DAY}${ORDINAL}(?:,? ['’]\\d\\d)?$`,
].map((form) => new RegExp(form, "g"));

const AFTER = "ago|fa|her|geleden|sedan|siden|sitten|temu|atrás|önce|ezelőtt|назад|тому|lalu|trước|पहले";
const BEFORE = "vor|hace|il y a|há|před|pred|acum|prije|πριν|преди|منذ|قبل|לפני";
const AGO_AFTER = new RegExp(`([^\\s\\d]+) (?:yang )?(?:${AFTER})$`);
const AGO_BEFORE = new RegExp(`(?:^| )(?:${BEFORE}) (?:\\S+ ){0,3}?\\d*([^\\s\\d]+)$`);
/** Every short text in the page is tested, and this dismisses nearly all of them. */
const MAY_BE_RELATIVE = new RegExp(` (?:${AFTER})(?![a-z])|(?:${BEFORE}) |[前전·•|]|ที่|\\d:\\d`);
const AGO_WITHOUT_SPACES = /[\d半一两二三] ?\D{1,7}(前|전|ที่แล้ว|ที่ผ่านมา)$/;
/** What parts a date from the name before it and the time of day after it. */
const SEPARATOR = /[·•|,()]| [-–—/] |: |(?: at| um| à| в)? \d\d?:\d\d.*/;

/** @param {string} word */
const isMonth = (word) =>
  MONTHS.has(word.toLowerCase()) || SHORT_MONTHS.has(word) || SHORT_MONTHS.has(word[0] + word.slice(1).toLowerCase());

/** @param {string} text */
const hasMonth = (text) => text.split(/[ .,/-]/).some((word) => word.length > 2 && isMonth(word));

/** @param {string} text @param {RegExp[]} forms */
const namesMonth = (text, forms) => forms.some((form) => [...text.matchAll(form)].some(([, word]) => isMonth(word)));

/** @param {string} phrase In lower case. */
function isAgo(phrase) {
  const unit = (AGO_AFTER.exec(phrase) ?? AGO_BEFORE.exec(phrase))?.[1];
  if (!unit) return AGO_WITHOUT_SPACES.test(phrase);
  // "It stopped working two weeks ago" is a review.
  const isBare = /\d/.test(phrase) || phrase.replace("il y a", "").split(" ").length <= MOST_WORDS_WITHOUT_DIGITS;
  return isBare && UNITS.has(unit.replace(/\.$/, ""));
}

/** @param {string} text */
function hasRelativeDate(text) {
  const lower = text.toLowerCase();
  if (!MAY_BE_RELATIVE.test(lower)) return NAMED.has(lower);
  const phrases = lower.split(SEPARATOR).map((part) => part.trim());
  return NAMED.has(lower) || phrases.some((phrase) => NAMED.has(phrase) || isAgo(phrase));
}

/**
 * Whether a text is a date, alone or with a few words such as "Reviewed on" or a name.
 * @param {string} line
 */
export function isDate(line) {
  if (line.length > LONGEST_LINE) return false;
  const isShort = line.length < LONGEST_WITHOUT_YEAR;
  if (!/\d/.test(line)) return isShort && hasRelativeDate(line);
  const text = /[\n\t\xa0\u200e\u200f]| {2}|\.$/.test(line)
    ? line.replace(/\s+/g, " ").replace(/[\u200e\u200f]|\.$/g, "")
    : line;
  if (HAS_YEAR.test(text) && (WITH_YEAR_IN_NUMBERS.test(text) || (hasMonth(text) && namesMonth(text, WITH_YEAR))))
    return true;
  if (OTHER_FORMS.test(text)) return true;
  if (!isShort) return false;
  return (
    hasRelativeDate(text) ||
    (HAS_DAY.test(text) &&
      hasMonth(text) &&
      text.split(SEPARATOR).some((part) => namesMonth(part.trim(), WITHOUT_YEAR)))
  );
}
