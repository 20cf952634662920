// What the words on a shop's control, and a change of address, say of its sort.

import assert from "node:assert/strict";
import { test } from "node:test";
import { picksSort, productIn } from "../../../extension/src/content/watch/addresses.js";
import { meaningOf } from "../../../extension/src/content/watch/sort-controls.js";

const LABELS = {
  sort: `Most recent|Most critical|Top reviews|Rating: Low to High|Highest to Lowest Rating|Photos first|Oldest|Lowest rated
    |Sort by: Newest|Date (descending)|Neueste zuerst|Les plus récents|Más recientes|Più recenti|Mais úteis|新しい順`,
  other:
    "Show more|Load more reviews|Next|2|Page 3|›|5 stars (12)|1 star|All stars|With photos|Verified only|Mehr laden",
  undefined: "Helpful|Write a review|Add to cart|Best value for a small kitchen",
};

test("a label names a sort, a pager or a filter, or neither", () => {
  for (const [meaning, labels] of Object.entries(LABELS)) {
    for (const label of labels.split("|")) assert.equal(String(meaningOf(label.trim())), meaning, label);
  }
});

test("an address picks a sort only when it does not also turn the page or filter", () => {
  for (const [from, to, picks] of [
    ["", "?sortBy=recent", true],
    ["?page=3", "?sort=new&page=1&filterByStar=all_stars&pageSize=10", true],
    ["?sort=top&page=2", "?sort=new&page=2", true],
    ["", "?sort=top&page=2", false],
    ["", "?orderBy=date&stars=1", false],
    ["?sort=top", "?sort=top&page=2", false],
  ]) {
    assert.equal(picksSort({ search: from }, { search: to }), picks, `${from} to ${to}`);
  }
});

test("a product's pages and sorts have one key, and other products another", () => {
  const key = (path) => productIn(new URL(path, "https://shop.example"));
  for (const same of ["/kettle/", "/kettle?page=2&sort=new", "/kettle/comment-page-2/#reviews", "/kettle/ref=cm_cr"]) {
    assert.equal(key(same), key("/kettle"));
  }
  for (const other of ["/toaster", "/kettle?id=2", "/kettle#/products/2"]) assert.notEqual(key(other), key("/kettle"));
});
