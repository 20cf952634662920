import { contentOf } from "../review-identity.js";
import * as tree from "../tree.js";

/** @import { ShopList } from "../run-types.js" */

/**
 * Notices that the shopper has picked one of the shop's own sorts.
 * @param {AbortSignal} signal
 */
export function watchShopSort(signal) {
  // "sortBy", "review-sort" and "Sortieren", but not "assorted" or "resort".
  const SORT = /(?<![a-z])(?:sort|order[-_]?by)|Sort|SORT|[oO]rderBy/;
  // Where classes are hashes, only the option's label identifies a sort.
  const OPTION = /^(most (recent|helpful|relevant)|newest|oldest|latest|(highest|lowest) rat(ed|ings?))( first)?$/i;
  const CONTROL_DEPTH = 4;
  const RECENT_MS = 10_000;
  let usedAt = -Infinity;
  /** @type {WeakSet<Node>} */
  const looping = new WeakSet();
  // A sort that reloads the page shows in the address. One that came with a link from elsewhere was not picked here.
  const referrer = URL.parse(document.referrer);
  let addressSort = referrer && productPath(referrer) === productPath(location) ? "" : sortInAddress();

  /** @param {URL | Location} address */
  function productPath({ origin, pathname }) {
    return origin + pathname.replace(/\/ref=.*/, ""); // Amazon names the link that was followed there.
  }

  function sortInAddress() {
    return [...new URLSearchParams(location.search)].filter(([name]) => SORT.test(name)).join();
  }

  /** @param {Element} element */
  function namesSort({ attributes }) {
    return [...attributes].some(({ name, value }) => name !== "href" && (SORT.test(name) || SORT.test(value)));
  }

  /** @param {Element[]} path From the element that was used, outwards. */
  function isSortControl(path) {
    const [target] = path;
    const label = target instanceof HTMLSelectElement ? target.selectedOptions[0] : target;
    if (label?.childElementCount < 3 && OPTION.test(label.textContent.trim())) return true;
    // Shops put the sort and the filters in one box, so a control that names itself a filter is not taken for a sort.
    const control = path
      .slice(0, CONTROL_DEPTH)
      .find((element) => namesSort(element) || /filter/i.test(element.id + element.getAttribute("class")));
    return control !== undefined && namesSort(control) && !control.querySelector("[data-reviewrank-place]");
  }

  /** @param {Event} event */
  function noteUse(event) {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const opensMenu = event.type === "click" && path.some((element) => element.matches("select, [aria-haspopup]"));
    if (!opensMenu && !path.some(tree.isOurs) && isSortControl(path)) usedAt = performance.now();
  }

  /**
   * Whether reviews that were there before have changed places. Filters and further pages never do that.
   * @param {ShopList[]} before
   * @param {ShopList} list
   */
  function reordered(before, { reviews }) {
    const earlier = before.flatMap((list, number) => list.reviews.map((review, place) => ({ review, number, place })));
    const byContent = Map.groupBy(earlier, ({ review }) => contentOf(review));
    const kept = [...Map.groupBy(reviews, contentOf)].flatMap(([content, copies]) => {
      const found = byContent.get(content);
      return copies.length === 1 && found?.length === 1 ? found : [];
    });
    return kept.some(({ number, place }, i) => i > 0 && number === kept[i - 1].number && place < kept[i - 1].place);
  }

  for (const type of ["click", "change"]) addEventListener(type, noteUse, { capture: true, signal });

  return {
    /**
     * Whether a change of the reviews came from the shop's sort. Call it once for each change.
     * @param {ShopList[]} before
     * @param {ShopList[]} after
     */
    caused(before, after) {
      const formerSort = addressSort;
      addressSort = sortInAddress();
      // With no reviews before it, what was sorted was something else, such as a list of products.
      const used = before.length > 0 && performance.now() - usedAt < RECENT_MS;
      usedAt = -Infinity;
      const longest = Math.max(...after.map(({ reviews }) => reviews.length));
      const changed = after.filter((list) => list.shuffled || reordered(before, list));
      const isSorted =
        used ||
        (addressSort !== "" && addressSort !== formerSort) ||
        changed.some(({ reviews }) => reviews.length === longest);
      if (!isSorted) for (const { container } of changed) looping.add(container);
      return isSorted;
    },

    /**
     * Whether a list is a carousel that loops by moving its cards, which our order would break.
     * @param {Node} container
     */
    isLoopingCarousel: (container) => looping.has(container),
  };
}
