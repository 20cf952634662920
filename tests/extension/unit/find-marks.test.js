import assert from "node:assert/strict";
import { test } from "node:test";
import { findMarks } from "../../../extension/src/content/ui/find-marks.js";

const marked = (text, marks) => findMarks(text, marks).map((span) => text.slice(...span));

test("a term is marked as a whole word, in any case", () => {
  assert.deepEqual(marked("Fit: it fits, a benefit. Déjà fit.", { terms: ["fit", "j"] }), ["Fit", "fit"]);
  assert.deepEqual(marked("a (c++) b", { terms: ["(c++)"] }), ["(c++)"]);
});

test("a term is marked in scripts without spaces", () => {
  for (const [text, term] of [
    ["このバッテリーは長持ちします", "バッテリー"],
    ["新しいUSBケーブルです", "USB"],
    ["这个电池很耐用", "电池"],
    ["แบตเตอรี่หมดเร็วมาก", "หมด"],
    ["배터리가 오래가요", "배터리"],
  ]) {
    assert.deepEqual(marked(text, { terms: [term] }), [term]);
  }
});

test("terms that overlap make one mark", () => {
  assert.deepEqual(marked("The battery\nlife is long", { terms: ["life", "battery life", "battery"] }), [
    "battery\nlife",
  ]);
});

test("a quote is found whatever spaces and invisible characters the page has", () => {
  const text = "Good. It cra\u00adcked\n  after\u00a0a week 😞. Sad.";
  assert.deepEqual(marked(text, { quote: "It cracked after a week 😞" }), [text.slice(6, -6)]);
  assert.deepEqual(marked("画面が暗い。電池が\nすぐ切れる。", { quote: "電池がすぐ切れる" }), ["電池が\nすぐ切れる"]);
  assert.deepEqual(marked(text, { quote: " " }), []);
});
