// The interface's messages, from `_locales`. Numbers, lists and plurals follow the language of those messages, which
// is English where the browser's own language has no translation.

import { make } from "./elements.js";

/** @type {Map<string, string>} */
const cache = new Map();
/** @type {Map<string, Intl.NumberFormat>} By their options. */
const numberFormats = new Map();
/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/**
 * @param {string} key
 * @param {...(string | number)} values
 * @returns {string} Empty if there is no such message.
 */
export function t(key, ...values) {
  if (values.length > 0) return chrome.i18n.getMessage(key, values.map(String));
  // Every badge needs the same few messages, and each getMessage call crosses into the browser, so they are cached.
  if (!cache.has(key)) cache.set(key, chrome.i18n.getMessage(key));
  return cache.get(key) ?? "";
}

/**
 * A message that has a form for each of its language's plural categories, as `<key>_one` and `<key>_other` are in
 * English. The count is its first value.
 * @param {string} key
 * @param {number} count
 * @param {...(string | number)} values
 */
export function tPlural(key, count, ...values) {
  pluralRules ??= new Intl.PluralRules(t("language"));
  const all = [formatNumber(count), ...values];
  return t(`${key}_${pluralRules.select(count)}`, ...all) || t(`${key}_other`, ...all);
}

/**
 * The message for something that the server names, such as a reason or a feature, or "" if it has none.
 * @param {string} group
 * @param {string} name
 */
export function tNamed(group, name) {
  // A browser ignores the case of a key, and would take a user's own "Support" for our "support".
  return /^[a-z -]+$/.test(name) ? t(`${group}_${name.replace(/[ -]/g, "_")}`) : "";
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} options
 */
export function formatNumber(number, options = { maximumFractionDigits: 1 }) {
  const name = JSON.stringify(options);
  const format = numberFormats.get(name) ?? new Intl.NumberFormat(t("language"), options);
  numberFormats.set(name, format);
  return format.format(number);
}

/** A page's first use of `Intl` takes over 10 ms, which is better spent while waiting for something else. */
export const prepareFormats = () => void tPlural("ranked", 0);

/** @param {number} share From 0 to 100. */
export const formatPercent = (share) => formatNumber(share / 100, { style: "percent" });

/** @param {string[]} items */
export const formatList = (items) => new Intl.ListFormat(t("language")).format(items);

/**
 * A message whose commands, written between backticks, are shown in `code` elements.
 * @param {string} key
 * @param {...(string | number)} values
 * @returns {(string | HTMLElement)[]}
 */
export function tWithCode(key, ...values) {
  return formatCode(t(key, ...values));
}

/** @param {string} text */
export function formatCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}
