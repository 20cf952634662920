import assert from "node:assert/strict";
import { test } from "node:test";
import { sortReviews } from "../../../extension/src/content/arrange/sort-reviews.js";

const review = (id, helpfulness, information, ...flags) => ({ id, score: { helpfulness, information, flags } });
const order = (reviews, sort) =>
  sortReviews(reviews, sort)
    .map(({ id }) => id)
    .join("");
const PAGE = Object.freeze([review("a", 10, 60), review("b", 90, 20), review("c", 50, 60)]);

test("each sort has its order", () => {
  assert.equal(order(PAGE, "helpfulness"), "bca");
  assert.equal(order(PAGE, "information"), "cab");
  assert.equal(order(PAGE, "shop"), "abc");
});

test("unscored reviews come last, and ties keep the shop's order", () => {
  const reviews = [{ id: "a", score: null }, review("b", null, null), review("c", 0, 0), review("d", 0, 0)];
  for (const sort of ["helpfulness", "information"]) assert.equal(order(reviews, sort), "cdab");
});

test("stuffing and duplicates do not come first for their information", () => {
  const reviews = [review("a", 5, 100, "stuffing"), review("b", 9, 80, "duplicate"), review("c", 1, 0, "safety")];
  assert.equal(order(reviews, "information"), "cba");
});
