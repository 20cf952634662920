// The reviews of this product beyond those that the page shows, and the means of getting further ones.

import { createReviewIndex } from "../../shared/same-review.js";
import { createGatherer, MOST_REVIEWS } from "./gatherer.js";
import { createProductSet } from "./product-set.js";
import { hasRoute } from "./routes.js";
import { describeSample } from "./sample.js";

/** @import { More, Sight } from "./gather-types.js" */

/**
 * @param {object} run
 * @param {() => Sight | null} run.look Scans the page now.
 * @param {() => void} run.onChange
 * @param {AbortSignal} signal
 */
export function createMoreReviews({ look, onChange }, signal) {
  const set = createProductSet({ onChange, onLeave: () => gatherer.reset() }, signal);
  const gatherer = createGatherer({ set, look, onProgress: onChange });
  let isOffered = false;
  signal.addEventListener("abort", gatherer.reset);

  return {
    start: gatherer.start,
    stop: gatherer.stop,
    isBusy: gatherer.isBusy,
    see: set.see,
    elsewhere: set.elsewhere,

    /**
     * @param {Sight | null} sight
     * @returns {boolean} Whether the shop's controls have come or gone, which they may do without its reviews.
     */
    checkControls(sight) {
      const wasOffered = isOffered;
      isOffered = sight !== null && hasRoute(sight);
      return isOffered !== wasOffered;
    },

    /** @returns {More} */
    current() {
      const progress = gatherer.progress();
      const kept = createReviewIndex(set.all());
      return {
        elsewhere: set.elsewhere(),
        gathering: { ...progress, most: MOST_REVIEWS, isOffered: isOffered && gatherer.mayFindMore() },
        sampleOf: (reviews) =>
          describeSample(
            reviews.map((review) => ({ rating: review.rating, filtered: kept.find(review)?.filtered ?? false })),
            set.overall(),
          ),
      };
    },
  };
}
