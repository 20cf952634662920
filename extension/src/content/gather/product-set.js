// This page's side of the product's set of reviews, which the background holds.

import { isSameProduct } from "../../shared/same-product.js";
import { createReviewIndex, mergeReviews } from "../../shared/same-review.js";
import { findOverall } from "../find/overall/overall-rating.js";
import { send } from "../send.js";
import { identify } from "./product-identity.js";
import { filtersByStars, usesStarFilter } from "./star-filters.js";

/** @import { KeptReview, ProductIdentity, ReviewData, ReviewSet } from "../../shared/review-set.js" */
/** @import { Batch, ReviewElsewhere, Sight } from "./gather-types.js" */

/** A single-page shop changes its reviews, its title and its address in any order, and this waits for all three. */
const SETTLING_MS = 1000;

/** Chrome marks a page that it has translated. Its reviews would not be recognised in the set. */
const isTranslated = () => document.documentElement.matches(".translated-ltr, .translated-rtl");

/**
 * @param {object} run
 * @param {() => void} run.onChange The set has changed by itself.
 * @param {() => void} run.onLeave The page has gone on to another product.
 * @param {AbortSignal} signal
 */
export function createProductSet({ onChange, onLeave }, signal) {
  /** @type {ProductIdentity | null} */
  let product = null;
  /** @type {ReviewSet} */
  let set = { reviews: [], overall: null };
  /** @type {KeptReview[]} Those that show, until the page has settled. */
  let unsettled = [];
  /** @type {Sight | null} */
  let latest = null;
  /** The last product's reviews, which may linger under the next one's title. */
  let leftovers = createReviewIndex(set.reviews);
  /** @type {ReviewData[]} Versions of reviews, such as the shop's translations, that are in the set in other words. */
  let rewordings = [];
  /** @type {KeptReview[]} The set's versions of those. */
  let reworded = [];
  let isFiltering = false;
  let lastSignature = "";
  let timer = 0;

  /** @param {Sight} sight */
  const identityIn = ({ detection }) =>
    identify({ document, address: new URL(location.href) }, detection.product.title);

  /** @param {KeptReview[]} reviews */
  async function share(reviews) {
    const asked = product;
    // A sandboxed frame or a file has no origin to keep its reviews under, and a nameless page may show any product.
    if (!asked?.name || !location.protocol.startsWith("http")) return;
    /** @type {ReviewSet | null} */
    const whole = await send({ type: "add-reviews", product: asked, found: { reviews, overall: set.overall } });
    if (!whole || product !== asked || signal.aborted) return;
    const merged = { reviews: mergeReviews(set.reviews, whole.reviews), overall: whole.overall };
    if (JSON.stringify(merged) === JSON.stringify(set)) return;
    set = merged;
    onChange();
  }

  /** @param {KeptReview[]} reviews */
  function keep(reviews) {
    set = { ...set, reviews: mergeReviews(set.reviews, reviews) };
    share(reviews);
  }

  function settle() {
    clearTimeout(timer);
    if (!latest || !product || unsettled.length === 0) return;
    if (!isSameProduct(product, identityIn(latest))) {
      lastSignature = "";
      see(latest);
      return onChange();
    }
    const before = JSON.stringify(set.overall);
    // A filtered page may sum up only what passes the filter.
    if (!set.overall || !unsettled[0].filtered) set.overall = findOverall(document, latest.detection) ?? set.overall;
    keep(unsettled);
    unsettled = [];
    if (JSON.stringify(set.overall) !== before) onChange();
  }

  /**
   * One review whose words change while its neighbours stay has been translated or edited, and is not another.
   * @param {ReviewData[]} before
   * @param {ReviewData[]} after
   */
  function noteRewording(before, after) {
    const changed = after.flatMap((review, i) => (createReviewIndex(before.slice(i, i + 1)).find(review) ? [] : i));
    if (before.length !== after.length || after.length < 2 || changed.length !== 1) return;
    const [was, is] = [before[changed[0]], after[changed[0]]];
    const kept = createReviewIndex(set.reviews);
    const original = kept.find(was);
    if (!original || kept.find(is) || was.rating !== is.rating || was.date !== is.date) return;
    rewordings.push(is);
    reworded.push(original);
  }

  /** @param {Sight} sight The page's reviews may have changed. */
  function see(sight) {
    const signature = JSON.stringify([location.href, sight.detection.product.title, sight.reviews]);
    if (signature === lastSignature) {
      latest = sight;
      return;
    }
    lastSignature = signature;
    const identity = identityIn(sight);
    const isFirst = product === null;
    if (!product || !isSameProduct(product, identity)) {
      leftovers = createReviewIndex(set.reviews);
      set = { reviews: [], overall: null };
      [product, latest, rewordings, reworded, isFiltering] = [identity, null, [], [], false];
      if (!isFirst) onLeave();
      if (!isFirst) share([]);
    }
    const before = latest?.reviews ?? [];
    noteRewording(before, sight.reviews);
    // A list that has only grown is still this product's.
    const hasGrown = before.length > 0 && before.length < sight.reviews.length;
    const isSettled = isFirst || (hasGrown && before.every(createReviewIndex(sight.reviews).find));
    latest = sight;

    const stars = sight.reviews.flatMap(({ rating }) => rating ?? []);
    if (Math.max(...stars) - Math.min(...stars) >= 3) isFiltering = false;
    const filtered = isFiltering || filtersByStars(new URL(location.href));
    const isRewording = createReviewIndex(rewordings).find;
    unsettled = (isTranslated() ? [] : sight.reviews)
      .filter((review) => !leftovers.find(review) && !isRewording(review))
      .map((review) => ({ ...review, filtered, gathered: false }));
    clearTimeout(timer);
    timer = setTimeout(settle, isSettled ? 0 : SETTLING_MS);
  }

  /** @param {Event} event */
  function noteUse(event) {
    if (!event.isTrusted) return;
    settle();
    isFiltering ||= usesStarFilter(event);
  }

  /** Other tabs may have added to the set. */
  const catchUp = () => (document.hidden ? settle() : share([]));

  for (const type of ["click", "change"]) addEventListener(type, noteUse, { capture: true, signal });
  for (const type of ["visibilitychange", "focus"]) addEventListener(type, catchUp, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));

  const all = () => mergeReviews(set.reviews, unsettled);

  return {
    see,
    all,
    product: () => product,
    overall: () => set.overall,

    /** @param {Batch} batch What "Get more reviews" has brought. */
    add({ reviews, filtered, overall }) {
      if (!set.overall && overall && !filtered) set = { ...set, overall };
      keep(reviews.map((review) => ({ ...review, filtered: filtered || isFiltering, gathered: true })));
    },

    /**
     * The set's reviews that the page does not show. One that the shop merely hides is left out, unless it was gathered.
     * @returns {ReviewElsewhere[]}
     */
    elsewhere() {
      if (!latest || isTranslated()) return [];
      const showing = createReviewIndex(latest.reviews);
      const inPage = createReviewIndex(latest.detection.lists.flatMap(({ reviews }) => reviews));
      const inOtherWords = createReviewIndex(reworded.filter((_, i) => showing.find(rewordings[i])));
      return set.reviews.flatMap((review) => {
        const hidden = inPage.find(review);
        if (showing.find(review) || inOtherWords.find(review) || (hidden && !review.gathered)) return [];
        const { title, text, rating, preview } = hidden ?? review;
        return { title, text, rating, preview, date: review.date, isHiddenHere: hidden !== undefined };
      });
    },
  };
}
