import assert from "node:assert/strict";
import { test } from "node:test";
import { readRatingText } from "../../../extension/src/content/find/ratings/rating-text.js";
import { outOfFive, readDeclared } from "../../../extension/src/content/find/ratings/ratings.js";

for (const [text, value, best] of [
  ["4.0 out of 5 stars", 4, 5],
  ["4,5 von 5 Sternen", 4.5, 5],
  ["Note : 3 sur 5", 3, 5],
  ["5つ星のうち2.0", 2, 5],
  ["5 üzerinden 4 yıldız", 4, 5],
  ["5점 만점에 3점", 3, 5],
  ["४ / ५", 4, 5],
  ["٣ / ٥", 3, 5],
  ["７/１０", 7, 10],
  ["90 out of 100", 90, 100],
  ["2 stars", 2, 5],
  ["★★★☆☆", 3, 5],
  ["⭐️⭐️", 2, 5],
  ["★★★★★★★☆☆☆", 7, 10],
]) {
  test(`"${text}" is ${value} out of ${best}`, () => {
    const rating = readRatingText(text);
    assert.deepEqual([rating?.value, rating?.best], [value, best]);
  });
}

for (const text of [
  "",
  "3 of 5 people found this helpful",
  "3/5/2026",
  "2 x 5",
  "0 out of 5",
  "6 out of 5",
  "4-5",
  "☆☆☆☆☆",
  "12 stars",
]) {
  test(`"${text}" is not a rating`, () => assert.equal(readRatingText(text), null));
}

test("a count of raters marks an average", () => {
  assert.equal(readRatingText("4.5 out of 5 stars, 120 ratings").hasCount, true);
  assert.equal(readRatingText("4.5 out of 5 stars").hasCount, false);
});

test("every scale becomes 1 to 5", () => {
  assert.equal(outOfFive({ value: 7, best: 10 }), 3.5);
  assert.equal(outOfFive({ value: 1, best: 10 }), 1);
  assert.equal(outOfFive({ value: 87, best: 100 }), 4.4);
});

test("the page's scale comes first, then the site file's, then a guess", () => {
  assert.equal(outOfFive({ value: 4, best: 5 }, 10), 4);
  assert.equal(outOfFive({ value: 4 }, 10), 2);
  assert.deepEqual([outOfFive({ value: 4 }), outOfFive({ value: 6 })], [4, 3]);
});

test("a value off the scale is no rating", () => {
  for (const value of [0, -1, 6, Number.NaN]) assert.equal(outOfFive({ value, best: 5 }), null);
});

for (const [value, best, rating] of [
  [4, undefined, 4],
  ["4,5", "5", 4.5],
  ["4/5", undefined, 4],
  ["80%", 5, 4],
  [8, 10, 4],
  [60, undefined, 3],
  ["good", 5, null],
  [null, null, null],
]) {
  test(`schema.org's ratingValue ${value} with bestRating ${best} is ${rating}`, () =>
    assert.equal(readDeclared(value, best), rating));
}
