// Writes the words that the finder knows dates by, from the Unicode CLDR data in Node's Intl. Asking the browser's own
// Intl for this many languages would take longer than searching the page, and a page's `lang` is often wrong.

import { writeFileSync } from "node:fs";

const TARGET = new URL("../extension/src/content/find/text/date-words.json", import.meta.url);
const LANGUAGES =
  "ar bg cs da de el en es fi fr he hi hr hu id it ja ko nb nl pl pt ro ru sk sv th tr uk vi zh zh-Hant".split(" ");
const UNITS = ["second", "minute", "hour", "day", "week", "month", "year"];
/** Between them, these take every plural form. */
const COUNTS = [1, 2, 3, 5, 11, 21];

/** @param {string} language @param {"long" | "short"} month */
function monthNames(language, month) {
  // Many languages inflect the month after a day.
  const formats = [{ month }, { month, day: "numeric" }].map(
    (fields) => new Intl.DateTimeFormat(language, { ...fields, calendar: "gregory", timeZone: "UTC" }),
  );
  return formats
    .flatMap((format) => Array.from({ length: 12 }, (_, i) => format.formatToParts(Date.UTC(2026, i, 15))).flat())
    .filter(({ type, value }) => type === "month" && !/\p{N}/u.test(value))
    .map(({ value }) => value.replace(/\.$/, ""));
}

/** The words of "3 days ago" and the like, less those that they all have. @param {string} language */
function unitNames(language) {
  const format = new Intl.RelativeTimeFormat(language);
  const phrases = UNITS.flatMap((unit) =>
    COUNTS.map((count) => format.format(-count, unit).match(/[\p{L}\p{M}]+/gu) ?? []),
  );
  return phrases.flat().filter((word) => !phrases.every((phrase) => phrase.includes(word)));
}

/** "Today", "yesterday", "last week" and the like. @param {string} language */
function namedDates(language) {
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return [
    ...[0, -1, -2].map((days) => format.format(days, "day")),
    ...["week", "month", "year"].map((unit) => format.format(-1, unit)),
  ].filter((phrase) => !/\p{N}/u.test(phrase));
}

/** @param {(language: string) => string[]} wordsOf */
const inAllLanguages = (wordsOf) => [...new Set(LANGUAGES.flatMap(wordsOf))].join("|");

const words = {
  months: inAllLanguages((language) => monthNames(language, "long").map((name) => name.toLowerCase())),
  shortMonths: inAllLanguages((language) => monthNames(language, "short")),
  units: inAllLanguages(unitNames).toLowerCase(),
  named: inAllLanguages(namedDates).toLowerCase(),
};
writeFileSync(TARGET, `${JSON.stringify(words, null, 2)}\n`);
