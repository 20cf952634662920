// Sets up the text and the controls that the popup, the options and the first-run page share.

import { t, tWithCode } from "../shared/i18n.js";
import * as settings from "../shared/settings.js";
import { sortChoices } from "../shared/sort-choices.js";

/** @import { Settings, Sort } from "../shared/settings.js" */

/** Fills each element that names a message in `data-i18n`. */
export function translatePage() {
  document.documentElement.lang = t("language");
  for (const element of document.querySelectorAll("[data-i18n]")) {
    element.replaceChildren(...tWithCode(element.getAttribute("data-i18n") ?? ""));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export function byId(tag, id) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));
}

/**
 * Keeps a select and the default sort the same.
 * @param {HTMLSelectElement} select
 */
export function bindSort(select) {
  select.append(...sortChoices().map(({ sort, label }) => new Option(label, sort)));
  select.addEventListener("change", () => settings.write({ sort: /** @type {Sort} */ (select.value) }));
  followSettings(({ sort }) => {
    select.value = sort;
  });
}

/**
 * Calls the listener now and after each change.
 * @param {(current: Settings) => void} listener
 */
export function followSettings(listener) {
  settings.read().then(listener);
  settings.watch(listener);
}
