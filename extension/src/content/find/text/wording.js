// Recognises dates, prices, names, questions and prose by their form.

const LONGEST_DATE_LINE = 80;
const YEAR = "(?:199|20[0-4])\\d(?!\\d)";
const FULL_DATE = new RegExp(
  [
    `(?<![\\d$£€])[0-3]?\\d(?:[^\\d$£€]{1,18})${YEAR}`, // 5 March 2026, March 5, 2026, 5 de marzo de 2026
    `(?<!\\d)${YEAR}[-./年년] ?[01]?\\d(?!\\d)`,
    "(?<![\\d.])[0-3]?\\d([-./])[0-3]?\\d\\1\\d\\d(?![\\d.])",
    `^[^\\d©]{3,28} ${YEAR}\\.?$`, // March 2026
  ].join("|"),
);
// Relative dates such as "3 days ago" need words for each language. A missing language only loses one signal.
const AGO_AFTER =
  /\S \S+ (ago|fa|geleden|sedan|siden|sitten|temu|atrás|önce|назад|тому|lalu|trước|पहले)[.)]?$|[\d半] ?\D{1,3}(前|전|ที่แล้ว)$/i;
const AGO_BEFORE =
  /(^| )(vor|hace|il y a|há|před|pred|acum|prije|πριν|преди|منذ|قبل|לפני) (\d+|une?|eine[mr]|uma?) \S+$/i;
const MONTH =
  "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)\\.?";
const DAY = "[0-3]?\\d(st|nd|rd|th)?";
// Shops leave the year out of this year's dates.
const WITHOUT_YEAR = new RegExp(`^([a-z]+:? (on )?)?(${DAY} ${MONTH}|${MONTH} ${DAY})$`, "i");
const WITHOUT_NUMBER = /^(yesterday|(past|last) (week|month|6 months|year)|(\w+ ){0,2}an? \w+ ago)$/i;
const PRICE =
  /[$£€¥₹₽₩₺₫฿￥]( ?\d|\s*$)|\d ?([$£€₽₺₫円元원]|(zł|kr|Kč|Ft|lei|TL|руб|грн)(?![a-zа-я]))|\b(Rs\.?|Rp|USD|EUR|GBP|CHF|AED|SAR) ?\d/;
const NAME = /^(\S{1,4} )?[A-ZÀ-ÞĀ-žА-Я][^\s!?:,]*( [A-ZÀ-ÞĀ-žА-Я][^\s!?:,]*){0,2}$/;
const SENTENCE = /\S\S[.!](\s|$)|[。！।]/;
const DENSE_SCRIPT = /[\u3040-\u9fff\uac00-\ud7af]/;

/**
 * A text's length, scaled up for Chinese, Japanese and Korean to compare with alphabetic text.
 * @param {string} text
 */
export const lengthOf = (text) => text.length * (DENSE_SCRIPT.test(text) ? 2.5 : 1);

/** @param {string} text */
export const isDate = (text) =>
  text.length <= LONGEST_DATE_LINE &&
  ((/\d\d/.test(text) && FULL_DATE.test(text)) ||
    (text.length < 45 && [AGO_AFTER, AGO_BEFORE, WITHOUT_YEAR, WITHOUT_NUMBER].some((form) => form.test(text))));

/**
 * Whether a text is a date without digits, such as "A year ago".
 * @param {string} text
 */
export const isDateInWords = (text) => text.length < 30 && WITHOUT_NUMBER.test(text);

/** @param {string} text */
export const hasPrice = (text) => PRICE.test(text);

/**
 * Whether a text looks like a person's name, such as "Ada" or "by Ada L.".
 * @param {string} text
 */
export const isName = (text) => text.length < 32 && NAME.test(text);

/** @param {string} text */
export const isQuestion = (text) => /[?？؟]["”)\s]*$/.test(text);

/** @param {string} text */
export const hasSentence = (text) => SENTENCE.test(text);

/** @param {string} text */
export const isProse = (text) => SENTENCE.test(text) || lengthOf(text) > 60;

/** @param {string} text */
export const endsInEllipsis = (text) => /(\.{3}|…)[\])]?$/.test(text);
