import assert from "node:assert/strict";
import { test } from "node:test";
import { requestFor } from "../../../extension/src/content/score/request.js";

const PRODUCT = { title: "Kettle", breadcrumbs: ["Kitchen"] };
const review = (text, title = null) => ({ title, text, rating: 4 });

test("a review with neither title nor text is not sent", () => {
  const reviews = [review(""), review("", "Loud"), review("Fine.")];
  const { request, sent } = requestFor(reviews, PRODUCT, "appliance");
  assert.deepEqual(sent, reviews.slice(1));
  assert.deepEqual(request, {
    product: PRODUCT,
    dictionary: "appliance",
    reviews: [
      { id: "0000", title: "Loud", text: "", rating: 4 },
      { id: "0001", title: null, text: "Fine.", rating: 4 },
    ],
  });
});

test("ids sort as text in the page's order", () => {
  const ids = requestFor(Array(1200).fill(review("Fine.")), PRODUCT, null).request.reviews.map(({ id }) => id);
  assert.deepEqual(ids.toSorted(), ids);
});

test("long fields are cut to the server's limits", () => {
  const long = "a".repeat(60_000);
  const { product, reviews } = requestFor(
    [review(long, long)],
    { title: long, breadcrumbs: Array(30).fill(long) },
    null,
  ).request;
  const fields = [reviews[0].text, reviews[0].title, product.title, product.breadcrumbs[0], product.breadcrumbs];
  assert.deepEqual(
    fields.map(({ length }) => length),
    [20_000, 1000, 1000, 1000, 20],
  );
});
