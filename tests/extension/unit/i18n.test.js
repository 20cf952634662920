// Messages in a language whose plurals, numbers and lists are not those of English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { reasonsOf } from "../../../extension/src/content/ui/badge/reasons.js";
import { dictionaryLabel, featureLabel } from "../../../extension/src/shared/dictionary-names.js";
import { formatNumber, tPlural } from "../../../extension/src/shared/i18n.js";

const POLISH = {
  language: "pl",
  ranked_one: "$1 opinia",
  ranked_few: "$1 opinie",
  ranked_many: "$1 opinii",
  folded_other: "Ukryte: $1",
  dictionary_software: "Programy",
  dictionary_shoes: "Buty",
  feature_ease_of_use: "łatwość obsługi",
  feature_support: "podparcie",
  feature_support_in_software: "pomoc techniczna",
  reasoncovers: "Omawia: $1",
  reasonmorefeatures_few: "$1 inne",
  reason_no_details: "Brak szczegółów",
};
// As in a browser, the case of a key is ignored, and a missing message is empty.
const getMessage = (key, values) => POLISH[key.toLowerCase()]?.replace(/\$(\d)/g, (_, n) => values[n - 1]) ?? "";
globalThis.chrome = { i18n: { getMessage } };

test("a count takes its language's plural category, or else the form for other", () => {
  assert.deepEqual(
    [1, 2, 5, 22].map((count) => tPlural("ranked", count)),
    ["1 opinia", "2 opinie", "5 opinii", "22 opinie"],
  );
  assert.equal(tPlural("folded", 2), "Ukryte: 2");
});

test("numbers are written as the language writes them", () => {
  assert.equal(formatNumber(4.54), "4,5");
});

test("a shipped dictionary's names are translated, in the sense that they have there", () => {
  assert.equal(featureLabel("ease of use", "software"), "łatwość obsługi");
  assert.equal(featureLabel("support", "software"), "pomoc techniczna");
  assert.equal(featureLabel("support", "shoes"), "podparcie");
  assert.equal(dictionaryLabel({ name: "shoes", label: "Shoes" }), "Buty");
});

test("a user's own names show as they are", () => {
  assert.equal(featureLabel("support", "tents"), "support");
  for (const name of ["Support", "heel cup", "żelowa wkładka", "ease_of_use"])
    assert.equal(featureLabel(name, "shoes"), name);
  assert.equal(dictionaryLabel({ name: "tents", label: "My tents" }), "My tents");
});

test("reasons are worded from their codes, and an unknown one stays in English", () => {
  const score = {
    reason_codes: ["features", "no-details", "newer"],
    reasons: ["Covers a, b, c and 2 more", "No product details", "Something new"],
    features: [..."abcde"].map((name) => ({ name })),
  };
  assert.deepEqual(reasonsOf(score), ["Omawia: a, b, c i 2 inne", "Brak szczegółów", "Something new"]);
});
