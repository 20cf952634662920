// The order in which the shop's ways to further reviews are tried.

import { followLinks } from "./follow-links.js";
import { controlsIn, pressControls } from "./press-controls.js";

/** @import { Batch, Errand, Sight } from "./gather-types.js" */

/** How much room the shop's usual order leaves for its critical reviews. */
const KEPT_FOR_CRITICAL = 40;

/** @param {Sight} sight */
export function hasRoute(sight) {
  const { more, next, all, previous } = controlsIn(sight);
  return Boolean(sight.detection.criticalUrl ?? more ?? next ?? all ?? previous?.url);
}

/**
 * The reviews in the shop's usual order. A link is fetched, which leaves the page alone. It is pressed only if its page
 * comes without new reviews, as it does where a script draws them.
 * @param {Sight} sight
 * @param {Errand} errand
 * @returns {AsyncGenerator<Batch>}
 */
async function* inUsualOrder(sight, errand) {
  const controls = controlsIn(sight);
  let hasCome = false;

  /** @param {AsyncGenerator<Batch>} route */
  async function* noting(route) {
    for await (const batch of route) {
      hasCome = true;
      yield batch;
    }
  }

  for (const kind of /** @type {const} */ (["more", "next", "all"])) {
    const control = controls[kind];
    if (!control || hasCome) continue;
    // The page of all reviews begins with those of the product's page.
    const isAll = kind === "all" || (kind === "more" && control.url?.pathname !== location.pathname);
    if (control.url) yield* noting(followLinks(control.url, "next", isAll ? [] : sight.reviews, errand));
    if (!hasCome && !(isAll && control.url)) yield* noting(pressControls(kind, errand));
  }
  if (controls.previous?.url) yield* followLinks(controls.previous.url, "previous", sight.reviews, errand);
}

/**
 * Every further page of reviews: the usual ones first, then the critical ones, then the rest of the usual ones.
 * @param {Sight} sight
 * @param {Errand} errand
 * @returns {AsyncGenerator<Batch>}
 */
export async function* furtherReviews(sight, errand) {
  const { criticalUrl } = sight.detection;
  let critical = criticalUrl === null || criticalUrl === location.href ? null : new URL(criticalUrl);

  async function* criticalOnce() {
    const url = critical;
    critical = null;
    if (url) for await (const batch of followLinks(url, "next", [], errand)) yield { ...batch, filtered: true };
  }

  for await (const batch of inUsualOrder(sight, errand)) {
    yield batch;
    if (errand.room() <= KEPT_FOR_CRITICAL) yield* criticalOnce();
  }
  yield* criticalOnce();
}
