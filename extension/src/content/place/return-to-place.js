import { openingOf } from "../review-identity.js";
import * as clicks from "../watch/clicks.js";
import { scrollToPoint } from "./scrolling.js";
import { hash, recall, remember } from "./tab-memory.js";

/** @import { FoundList } from "../find/find-types.js" */
/** @import { Place } from "../run-types.js" */

/** Turning ReviewRank off and on again is not a return to the page. */
let hasStarted = false;

/**
 * After Back or a reload, the browser scrolls to where the shopper was while the page is still in the shop's order,
 * and so to another review. This takes them to the one that they were reading.
 * @param {() => void} onRecall Asks for a draw.
 * @param {AbortSignal} signal
 */
export function createReturnToPlace(onRecall, signal) {
  const name = () => `place ${location.href}`;
  /** @type {{ name: string, value?: number[] } | null} The place to return to, with no value until it is recalled. */
  let wanted = null;
  let saved = "";

  async function want() {
    const asked = { name: name() };
    wanted = asked;
    const value = await recall(asked.name);
    if (wanted !== asked) return;
    wanted = value && { ...asked, value };
    if (wanted) onRecall();
  }

  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!hasStarted && (navigation?.type === "reload" || navigation?.type === "back_forward")) want();
  hasStarted = true;
  // Following a link to a part of the page fires this event too.
  const followedLink = () =>
    clicks.recent().some((node) => node instanceof HTMLAnchorElement && node.href === location.href);
  addEventListener("popstate", () => followedLink() || want(), { signal });
  for (const type of ["wheel", "touchstart", "pointerdown", "keydown"]) {
    const giveUp = () => {
      wanted = null;
    };
    addEventListener(type, giveUp, { capture: true, passive: true, signal });
  }

  /** @param {Place | null} place */
  function save(place) {
    const value = place && [hash(openingOf(place.review)), Math.round(place.top)];
    const entry = `${name()} ${value}`;
    if (wanted || entry === saved) return;
    saved = entry;
    remember(name(), value);
  }

  return {
    save,

    /** @param {FoundList[]} lists Ranked and drawn. */
    restore(lists) {
      // The place of an earlier visit must not outlast this one.
      if (!saved.startsWith(`${name()} `)) save(null);
      if (!wanted?.value || wanted.name !== name()) return;
      const [opening, top] = wanted.value;
      const review = lists.flatMap(({ reviews }) => reviews).find((other) => hash(openingOf(other)) === opening);
      if (!review) return;
      scrollToPoint(review.element, { top });
      saved = `${name()} ${wanted.value}`;
      // The browser goes on restoring its own scroll position until the page has loaded.
      if (document.readyState === "complete") wanted = null;
      else addEventListener("load", onRecall, { once: true, signal });
    },
  };
}
