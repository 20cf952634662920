// The names in the shipped dictionaries, in the interface's language. Those in a user's own show as they are.

import { t, tNamed } from "./i18n.js";

/** @param {{ name: string, label: string }} dictionary */
export function dictionaryLabel({ name, label }) {
  // The server's label is English already, and is the user's own if their file replaces a shipped one.
  return t("language").startsWith("en") ? label : tNamed("dictionary", name) || label;
}

/**
 * A word with several senses, such as "support", has a message of its own for some dictionaries.
 * @param {string} feature
 * @param {string} dictionary
 */
export function featureLabel(feature, dictionary) {
  if (!tNamed("dictionary", dictionary)) return feature;
  return tNamed("feature", `${feature} in ${dictionary}`) || tNamed("feature", feature) || feature;
}
