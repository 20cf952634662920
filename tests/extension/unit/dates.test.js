import assert from "node:assert/strict";
import { test } from "node:test";
import { isDate, isDateInWords } from "../../../extension/src/content/find/text/wording.js";

for (const text of [
  "5 March 2026",
  "Reviewed in the United States on March 5, 2026",
  "5 de marzo de 2026",
  "2026-03-05",
  "2026年3月5日",
  "05.03.26",
  "3/5/2026",
  "March 2026",
  "Mar 5",
  "Posted on 5th March",
  "3 days ago",
  "vor 2 Wochen",
  "il y a un mois",
  "3日前",
  "Yesterday",
  "a year ago",
]) {
  test(`"${text}" is a date`, () => assert.ok(isDate(text)));
}

for (const text of [
  "",
  "2026",
  "© Acme 2026",
  "$19.99",
  "4.5 out of 5",
  "Version 1.2.10.4",
  "May",
  "12 people found this helpful",
]) {
  test(`"${text}" is not a date`, () => assert.ok(!isDate(text)));
}

test("a paragraph that mentions a date is not one", () => {
  assert.ok(!isDate("I bought this kettle on 5 March 2026 and it has boiled water every morning since then."));
});

test("a date in words has no digits to go by", () => {
  assert.deepEqual(["Last week", "over a month ago", "Last chance"].map(isDateInWords), [true, true, false]);
});
