import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as reviewSets from "../../../extension/src/background/review-sets.js";
import { mergeReviews } from "../../../extension/src/shared/same-review.js";

const LONG = "The strap came away from the case after three weeks of light use";
const NORMAL = { tab: { id: 1, incognito: false }, frameId: 0 };
const PRIVATE = { tab: { id: 2, incognito: true }, frameId: 0 };

let stored;
let windows;
globalThis.chrome = {
  storage: {
    session: {
      get: async (key) => structuredClone({ [key]: stored[key] }),
      set: async (items) => Object.assign(stored, structuredClone(items)),
      remove: async (keys) => {
        for (const key of keys) delete stored[key];
      },
    },
  },
  windows: { getAll: async () => windows },
};
beforeEach(() => {
  stored = {};
});

const review = (text, fields) => ({ title: null, text, rating: 2, date: null, filtered: false, ...fields });
const product = (id) => ({ origin: "https://shop.example", id, name: "kettle", parameters: {} });

async function add(sender, id, ...texts) {
  const set = await reviewSets.add(sender, product(id), { reviews: texts.map((text) => review(text)), overall: null });
  return set.reviews.map(({ text }) => text);
}

test("a preview and its full text are one review", () => {
  const merged = mergeReviews([review(`${LONG.slice(0, 40)}…`, { filtered: true })], [review(LONG, { title: "Weak" })]);
  assert.deepEqual(
    merged.map(({ title, text, filtered }) => [title, text, filtered]),
    [["Weak", LONG, false]],
  );
});

test("reviews that only begin alike, or are short and of different days, are two", () => {
  assert.equal(mergeReviews([review(`${LONG} indoors.`)], [review(`${LONG} outdoors.`)]).length, 2);
  assert.equal(mergeReviews([review("Great", { date: "3 May" })], [review("Great", { date: "4 May" })]).length, 2);
});

test("tabs that add at the same time lose nothing", async () => {
  await Promise.all(["a", "b", "c"].map((text) => add(NORMAL, "1", text)));
  assert.deepEqual(await add(NORMAL, "1"), ["a", "b", "c"]);
});

test("private windows have sets of their own, until the last one closes", async () => {
  await add(NORMAL, "1", "open");
  assert.deepEqual(await add(PRIVATE, "1", "secret"), ["secret"]);
  windows = [{ incognito: false }, { incognito: true }];
  await reviewSets.forgetPrivate();
  assert.deepEqual([await add(NORMAL, "1"), await add(PRIVATE, "1")], [["open"], ["secret"]]);
  windows.pop();
  await reviewSets.forgetPrivate();
  assert.doesNotMatch(JSON.stringify(stored), /secret/);
  assert.deepEqual(await add(NORMAL, "1"), ["open"]);
});

test("a widget's frame has a set for each page that it is in", async () => {
  const frameIn = (url) => ({ tab: { id: 1, url }, frameId: 3 });
  await add(frameIn("https://shop.example/kettle"), "1", "kettle");
  assert.deepEqual(await add(frameIn("https://shop.example/toaster"), "1", "toaster"), ["toaster"]);
});

test("the sets stay within the browser's quota, and the product seen longest ago goes first", async () => {
  const texts = Array.from({ length: 500 }, (_, i) => `${i} ${"字".repeat(2000)}`);
  for (let id = 0; id < 8; id++) await add(NORMAL, String(id), ...texts);
  assert.ok(Buffer.byteLength(JSON.stringify(stored)) < 10 * 2 ** 20);
  assert.deepEqual([(await add(NORMAL, "0")).length, (await add(NORMAL, "7")).length > 100], [0, true]);
});
