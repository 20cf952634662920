import { hash, recall, remember } from "../place/tab-memory.js";
import { contentOf } from "../review-identity.js";
import * as tree from "../tree.js";
import { picksSort, productIn, sortIn } from "./addresses.js";
import { kindOfControl } from "./sort-controls.js";

/** @import { FoundList } from "../find/find-types.js" */

/**
 * How the reviews that a list had before now stand. Filters and further pages never make them change places.
 * @param {FoundList[]} before
 * @param {FoundList} list
 * @returns {"kept" | "rotated" | "reordered"}
 */
function movementIn(before, { reviews }) {
  const earlier = before.flatMap((list, number) => list.reviews.map((review, place) => ({ review, number, place })));
  const byContent = Map.groupBy(earlier, ({ review }) => contentOf(review));
  const kept = [...Map.groupBy(reviews, contentOf)].flatMap(([content, copies]) => {
    const found = byContent.get(content);
    return copies.length === 1 && found?.length === 1 ? found : [];
  });
  const drops = kept.filter(
    ({ number, place }, i) => i > 0 && number === kept[i - 1].number && place < kept[i - 1].place,
  );
  if (drops.length === 0) return "kept";
  return drops.length === 1 && kept.length > 2 && kept[kept.length - 1].place < kept[0].place ? "rotated" : "reordered";
}

/**
 * Questions and related products have sorts of their own.
 * @param {Element} control
 */
function isNearReviews(control) {
  const NEAR = 600;
  const bar = /** @type {ParentNode} */ (control.getRootNode()).querySelector("reviewrank-bar");
  return bar !== null && Math.abs(bar.getBoundingClientRect().top - control.getBoundingClientRect().top) < NEAR;
}

/**
 * Notices that the shopper has picked one of the shop's own sorts.
 * @param {() => void} onPick For a sort that is known without any change of the reviews.
 * @param {AbortSignal} signal
 */
export function watchShopSort(onPick, signal) {
  const RECENT_MS = 10_000;
  let usedAt = -Infinity;
  /** @type {WeakSet<Node>} */
  const looping = new WeakSet();
  // A sort that reloads the page shows in the address. One that came with a link from elsewhere was not picked here.
  const referrer = URL.parse(document.referrer);
  let address = referrer && productIn(referrer) === productIn(location) ? referrer : new URL(location.href);

  // The later pages of a sort that was picked have the same addresses as those of one that was not.
  const memoryName = () => `sort ${productIn(location)}`;
  if (sortIn(location) !== "" && referrer && address === referrer) {
    recall(memoryName()).then((picked) => picked?.[0] === hash(sortIn(location)) && !signal.aborted && onPick());
  }

  /** @param {Event} event */
  function noteUse(event) {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const opensMenu =
      event.type === "click" &&
      path.some((element) => element.matches("select, [aria-haspopup]:not(:has([role=option], [role^=menuitem]))"));
    if (opensMenu || path.some(tree.isOurs)) return;
    const kind = kindOfControl(path);
    if (kind) usedAt = kind === "sort" ? performance.now() : -Infinity;
    // The shop's list may be in that order already, and so not change. A plain button may only open a menu.
    const isChoice =
      event.type === "change" || path.some((element) => element.matches("[role=option], [role=menuitemradio]"));
    if (kind === "sort" && isChoice && event.isTrusted && isNearReviews(path[0])) onPick();
  }

  for (const type of ["click", "change"]) addEventListener(type, noteUse, { capture: true, signal });

  return {
    /** Whether a sort has just been used, which may explain a change of address. */
    isInUse: () => performance.now() - usedAt < RECENT_MS,

    /**
     * Whether a change of the reviews came from the shop's sort. Call it once for each change.
     * @param {FoundList[]} before
     * @param {FoundList[]} after
     */
    caused(before, after) {
      const isInAddress = picksSort(address, location);
      address = new URL(location.href);
      // With no reviews before it, what was sorted was something else, such as a list of products.
      const used = before.length > 0 && performance.now() - usedAt < RECENT_MS;
      const longest = Math.max(...after.map(({ reviews }) => reviews.length));
      const moved = after
        .map((list) => ({ list, movement: movementIn(before, list) }))
        .filter(({ movement }) => movement !== "kept");
      const [had, has] = [before, after].map((lists) => lists.flatMap(({ reviews }) => reviews.map(contentOf)));
      const isLonger = had.length > 0 && has.length > had.length && had.every((content, i) => content === has[i]);
      const isSorted =
        (!isLonger && (used || isInAddress)) ||
        moved.some(
          ({ list, movement }) =>
            movement === "reordered" && list.reviews.length === longest && !looping.has(list.container),
        );
      usedAt = -Infinity;
      if (isSorted && sortIn(location) !== "") remember(memoryName(), [hash(sortIn(location))]);
      if (!isSorted) for (const { list } of moved) looping.add(list.container);
      return isSorted;
    },

    /** Nothing that was done for the last product counts for the next. */
    reset() {
      usedAt = -Infinity;
      address = new URL(location.href);
    },

    /**
     * Whether a list is a carousel that loops by moving its cards.
     * @param {Node} container
     */
    isLooping: (container) => looping.has(container),
  };
}
