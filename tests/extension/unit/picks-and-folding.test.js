// The rules of "Start with these" and of folding, on generated pages of scores.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePicks } from "../../../extension/src/content/ui/bar/choose-picks.js";
import { chooseFolded } from "../../../extension/src/content/ui/choose-folded.js";

const UNFIT = ["free-product", "not-used-yet", "chatbot-wording", "other-product", "duplicate", "stuffing"];
const PAGES = 300;

/** Pages of four or more reviews with distinct scores, the same on every run. */
function* pages({ lowestScore, flags, mostReviews }) {
  let state = 1;
  function between(low, high) {
    state = (state * 48271) % 2147483647; // The Park-Miller generator.
    return low + (state % (high - low + 1));
  }
  for (let page = 0; page < PAGES; page++) {
    const scores = new Set();
    for (const size = between(4, mostReviews); scores.size < size; ) scores.add(between(lowestScore, 100));
    const reviews = [...scores].map((helpfulness) => {
      const names = new Set(Array.from({ length: between(0, 4) }, () => "abcdefghij"[between(0, 9)]));
      const features = [...names].map((name) => ({ name }));
      const flagged = flags.length > 0 && between(0, 1) === 1;
      const score = { helpfulness, features, flags: flagged ? [flags[between(0, flags.length - 1)]] : [] };
      return { rating: between(1, 5), preview: between(0, 3) === 0, score };
    });
    yield { reviews, best: reviews.toSorted((a, b) => b.score.helpfulness - a.score.helpfulness) };
  }
}

const isCritical = ({ rating }) => rating <= 2;
const isSafetyReport = ({ score }) => score.flags.includes("safety");
const picksOf = (best) => choosePicks(best, []).map(({ review }) => review);

test("folding takes only low scores, and never what must be seen", () => {
  for (const { reviews, best } of pages({ lowestScore: 0, flags: ["safety", ...UNFIT], mostReviews: 15 })) {
    const spared = [...reviews.slice(0, 3), ...best.slice(0, 3), best.find(isCritical)];
    const expected = best.filter(
      (review) =>
        review.score.helpfulness <= 33 && !spared.includes(review) && !review.preview && !isSafetyReport(review),
    );
    assert.deepEqual(chooseFolded([{ reviews }], best, []), expected);
  }
});

test("the picks hold every safety report and the best critical review, and nothing unfit", () => {
  for (const { best } of pages({ lowestScore: 40, flags: ["safety", ...UNFIT], mostReviews: 15 })) {
    const picks = picksOf(best);
    const fit = best.filter(({ score }) => !UNFIT.includes(score.flags[0]));
    const required = [...best.filter(isSafetyReport), ...fit.filter(isCritical).slice(0, 1)];
    assert.equal(new Set(picks).size, picks.length);
    assert.ok(required.every((review) => picks.includes(review)));
    assert.ok(picks.every((review) => fit.includes(review)));
    assert.ok(picks.length >= Math.min(2, fit.length));
    assert.ok(picks.filter((review) => !isSafetyReport(review)).length <= 3);
  }
});

test("the picks hold the leading complaint of a fit review, after the safety reports, however low the scores", () => {
  for (const { best } of pages({ lowestScore: 0, flags: ["safety", ...UNFIT], mostReviews: 15 })) {
    const complaints = best.toReversed().map((review) => ({ polarity: "negative", mentions: [{ review, quote: "" }] }));
    const expected = best.findLast(({ score }) => score.flags.length === 0);
    if (!expected) continue;
    const picks = choosePicks(best, complaints);
    const reports = best.filter(isSafetyReport);
    assert.deepEqual(
      picks.slice(0, reports.length + 1).map(({ review }) => review),
      [...reports, expected],
    );
    assert.equal(new Set(picks.map(({ review }) => review)).size, picks.length);
  }
});

test("no other three reviews cover more than the picks", () => {
  const coverage = (group) => new Set(group.flatMap(({ score }) => score.features.map(({ name }) => name))).size;
  for (const { best } of pages({ lowestScore: 40, flags: [], mostReviews: 10 })) {
    const critical = best.find(isCritical);
    const triples = best.flatMap((a, i) => best.slice(0, i).flatMap((b, j) => best.slice(0, j).map((c) => [a, b, c])));
    const rivals = triples.filter((group) => !critical || group.includes(critical));
    assert.equal(coverage(picksOf(best)), Math.max(...rivals.map(coverage)));
  }
});
