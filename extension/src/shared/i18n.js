// The interface's messages, from `_locales`.

import { make } from "./elements.js";

/** @type {Map<string, string>} */
const cache = new Map();

/**
 * @param {string} key
 * @param {...(string | number)} values
 */
export function t(key, ...values) {
  if (values.length > 0) return chrome.i18n.getMessage(key, values.map(String));
  // Every badge needs the same few messages, and each getMessage call crosses into the browser, so they are cached.
  if (!cache.has(key)) cache.set(key, chrome.i18n.getMessage(key));
  return cache.get(key) ?? "";
}

/**
 * A message that has the two forms `<key>One` and `<key>Many`. The count is its first value.
 * @param {string} key
 * @param {number} count
 * @param {...(string | number)} values
 */
export function tPlural(key, count, ...values) {
  return t(`${key}${count === 1 ? "One" : "Many"}`, count, ...values);
}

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
