/** @import { RankRequest } from "../../shared/api.js" */
/** @import { Comparable } from "../../shared/same-review.js" */
/** @import { Detection } from "../find/find-types.js" */

/**
 * The request for a page, within the server's limits. Reviews past them are left out, and so stay unscored.
 * @param {Comparable[]} reviews
 * @param {Detection["product"]} product
 * @param {string | null} dictionary
 * @param {string | null} question
 * @returns {{ request: RankRequest, sent: Comparable[] }}
 */
export function requestFor(reviews, product, dictionary, question = null) {
  const MOST_REVIEWS = 10_000;
  // On two cores the server reads this much well within the background's timeout.
  const MOST_CHARACTERS = 800_000;
  const LONGEST_TEXT = 20_000; // The server reads no more.
  const LONGEST_TITLE = 1_000;
  const MOST_BREADCRUMBS = 20;

  /** @param {string | null} title */
  const shortened = (title) => title?.slice(0, LONGEST_TITLE) ?? null;
  /** @type {RankRequest["reviews"]} */
  const entries = [];
  const sent = [];
  let characters = 0;
  for (const review of reviews) {
    const title = shortened(review.title);
    const text = review.text.slice(0, LONGEST_TEXT);
    if (!title && !text) continue;
    characters += (title?.length ?? 0) + text.length;
    if (characters > MOST_CHARACTERS || sent.length === MOST_REVIEWS) break;
    // Of equal copies the server keeps the lowest id, which the padding makes the first on the page.
    entries.push({ id: String(sent.length).padStart(4, "0"), title, text, rating: review.rating });
    sent.push(review);
  }
  const breadcrumbs = product.breadcrumbs.slice(0, MOST_BREADCRUMBS).map((name) => name.slice(0, LONGEST_TITLE));
  const request = { product: { title: shortened(product.title), breadcrumbs }, dictionary, reviews: entries };
  return { request: question === null ? request : { ...request, query: question }, sent };
}
