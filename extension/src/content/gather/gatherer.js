// "Get more reviews": one page at a time, from a click until there are enough, the shopper stops it, or the shop does.

import { createReviewIndex } from "../../shared/same-review.js";
import { furtherReviews } from "./routes.js";
import { wait } from "./wait.js";
import { Halt } from "./walls.js";

/** @import { Ending, Errand, Progress, Sight } from "./gather-types.js" */

export const MOST_REVIEWS = 100;
const MOST_PAGES = 40;
const PAUSE_MS = 1000;
/** @type {Progress} */
const IDLE = { phase: "idle", added: 0, ending: null, url: null };

/**
 * @param {object} run
 * @param {ReturnType<typeof import("./product-set.js").createProductSet>} run.set
 * @param {() => Sight | null} run.look
 * @param {() => void} run.onProgress
 */
export function createGatherer({ set, look, onProgress }) {
  let progress = IDLE;
  let leaving = new AbortController();
  let stopping = new AbortController();
  /** @type {Errand["fetched"]} A second click goes on where the first has stopped. */
  let fetched = new Map();
  /** @type {number | null} When the shop had no more to give. */
  let roomLeft = null;

  const isBusy = () => progress.phase === "gathering" || progress.phase === "returning";
  const room = () => MOST_REVIEWS - set.all().length;

  /**
   * @param {Sight} sight
   * @param {Errand} errand
   * @param {(change: Partial<Progress>) => void} report
   * @returns {Promise<Ending>}
   */
  async function gather(sight, errand, report) {
    const before = set.all().length;
    let pages = 0;
    for await (const batch of furtherReviews(sight, errand)) {
      errand.left.throwIfAborted();
      const known = createReviewIndex(set.all());
      const surplus = new Set(batch.reviews.filter((review) => !known.find(review)).slice(Math.max(0, room())));
      set.add({ ...batch, reviews: batch.reviews.filter((review) => !surplus.has(review)) });
      report({ added: set.all().length - before });
      if (room() <= 0) return "full";
      if (++pages === MOST_PAGES) return "stopped";
    }
    const withButton = [...errand.fetched].find(([, { hasButton }]) => hasButton);
    if (withButton) throw new Halt("button-elsewhere", new URL(withButton[0]));
    return "complete";
  }

  async function start() {
    const sight = look();
    const product = set.product();
    if (!sight || !product || isBusy()) return;
    stopping = new AbortController();
    const left = leaving.signal;
    const stopped = AbortSignal.any([stopping.signal, left]);
    let hasAsked = false;

    /** @param {Partial<Progress>} change */
    function report(change) {
      if (left.aborted) return;
      progress = { ...progress, ...change };
      onProgress();
    }

    /** @param {AbortSignal} signal */
    async function pause(signal) {
      await wait(hasAsked ? PAUSE_MS : 0, signal);
      hasAsked = true;
    }

    const onReturning = () => report({ phase: "returning" });
    report({ ...IDLE, phase: "gathering" });
    try {
      const ending = await gather(sight, { product, look, pause, fetched, room, onReturning, stopped, left }, report);
      if (ending !== "stopped" && !left.aborted) roomLeft = room();
      report({ phase: "ended", ending });
    } catch (error) {
      const { ending, url } = error instanceof Halt ? error : new Halt(stopped.aborted ? "stopped" : "failed");
      if (ending === "full" || ending === "button-elsewhere") roomLeft = room();
      report({ phase: "ended", ending, url: url?.href ?? null });
      if (!(error instanceof Halt) && !stopped.aborted) throw error;
    }
  }

  return {
    start,
    stop: () => stopping.abort(),
    progress: () => progress,
    isBusy,
    /** Once it has run out, only reviews that the shopper has come to since can lead to others. */
    mayFindMore: () => room() > 0 && room() !== roomLeft,

    /** The page shows another product, or ReviewRank has been turned off. */
    reset() {
      leaving.abort();
      leaving = new AbortController();
      fetched = new Map();
      progress = IDLE;
      roomLeft = null;
    },
  };
}
