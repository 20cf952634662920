import assert from "node:assert/strict";
import { test } from "node:test";
import { markPreviews } from "../../../extension/src/content/find/previews.js";

const previews = (...cards) => markPreviews(cards).map(({ preview }) => preview);
const cut = (length) => `${"a".repeat(length)}…`;

test("an ellipsis alone is the reviewer's own", () => {
  assert.deepEqual(previews({ text: cut(100) }, { text: "Fine." }), [false, false]);
});

test("an ellipsis before a control that whole reviews lack is a cut", () => {
  assert.deepEqual(previews({ text: cut(20), hasControlAfter: true }, { text: "Fine." }), [true, false]);
  assert.deepEqual(previews({ text: cut(20), hasControlAfter: true }, { text: "Fine.", hasControlAfter: true }), [
    false,
    false,
  ]);
});

test("ellipses at about the same length are cuts", () => {
  assert.deepEqual(previews({ text: cut(200) }, { text: cut(190) }, { text: cut(70) }), [true, true, false]);
});

test("a site file can say that text is left out", () => {
  assert.deepEqual(previews({ text: "", leftOut: true }), [true]);
});
