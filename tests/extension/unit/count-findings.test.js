import assert from "node:assert/strict";
import { test } from "node:test";
import { countFindings } from "../../../extension/src/content/ui/bar/count-findings.js";

const finding = (ids, safety = false) => ({ safety, mentions: [...ids].map((id) => ({ id, quote: id })) });
const FINDINGS = [finding("a", true), finding("b"), finding("cde"), finding("fg")];

function quotesAmong(ids) {
  const reviews = [...ids].map((id) => ({ score: { id } }));
  return countFindings(FINDINGS, reviews).map(({ mentions }) => mentions.map(({ quote }) => quote).join(""));
}

test("with every review showing, the server's order stands", () => {
  assert.deepEqual(quotesAmong("abcdefg"), ["a", "b", "cde", "fg"]);
});

test("hidden reviews leave the counts, and the order follows, with a hazard still first", () => {
  assert.deepEqual(quotesAmong("aefg"), ["a", "fg", "e"]);
});
