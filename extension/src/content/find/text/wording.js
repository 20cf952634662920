// Recognises prices, names, questions and prose by their form.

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

/**
 * Whether a text that the shop repeats in every review is a question or a note, and not a caption such as "Cons".
 * @param {string} text
 */
export const isPromptOrNote = (text) => lengthOf(text) >= 16 && (isQuestion(text) || SENTENCE.test(text));

/** @param {string} text */
export const isProse = (text) => SENTENCE.test(text) || lengthOf(text) > 60;

/** @param {string} text */
export const endsInEllipsis = (text) => /(\.{3}|…)[\])]?$/.test(text);
