import { keepPlace } from "../../arrange/keep-place.js";
import { makeRoom } from "../layout/make-room.js";
import { nextTask } from "../next-task.js";
import * as pageStyles from "../page-styles.js";
import { createBadge } from "./badge.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { BadgeSlot, Ranking, ShownReview, PageLayout } from "../ui-types.js" */

/** Keeps one badge in each review that has something to show. */
export function createBadgeManager() {
  /** This many fit in a task of 50 ms. Fewer would be slower in all, as each batch is followed by a frame. */
  const BATCH = 1000;

  /** @type {Map<HTMLElement, ReturnType<typeof createBadge>>} */
  const badges = new Map();
  /** @type {ReturnType<typeof createBadge>[]} */
  const spares = [];
  let latestDraw = 0;

  /**
   * @param {ShownReview} review
   * @param {BadgeSlot} placement
   * @param {Sort} sort
   */
  function draw(review, placement, sort) {
    const badge = badges.get(review.element) ?? spares.pop() ?? createBadge();
    badges.set(review.element, badge);
    badge.update(review, sort);

    const { host } = badge;
    if (host.dataset.layout !== placement.layout) host.dataset.layout = placement.layout;
    if (placement.gap) host.style.setProperty("--gap", placement.gap);
    if (host.parentNode !== placement.parent) placement.parent[placement.last ? "append" : "prepend"](host);
  }

  /** @param {ShownReview[]} kept */
  function removeAllBut(kept) {
    const elements = new Set(kept.map(({ element }) => element));
    for (const [element, { host }] of badges) {
      if (elements.has(element)) continue;
      host.remove();
      badges.delete(element);
    }
  }

  return {
    /** @param {number} count How many there will be in all. */
    prepare(count) {
      while (spares.length < Math.min(count - badges.size, BATCH)) spares.push(createBadge());
    },

    /**
     * @param {Ranking} ranking
     * @param {PageLayout["placements"]} placements
     */
    async show({ lists, sort }, placements) {
      const drawId = ++latestDraw;
      const wanted = lists.flatMap(({ reviews }) => reviews).filter(({ score, preview }) => score || preview);
      const placementOf = (/** @type {ShownReview} */ { element }) =>
        /** @type {BadgeSlot} */ (placements.get(element));
      removeAllBut(wanted);
      const rows = wanted.map(placementOf).filter(({ layout }) => layout === "row");
      pageStyles.set(
        "lowered",
        rows.map(({ parent }) => parent).filter((parent) => parent instanceof Element),
      );
      let made = 0;
      for (const review of wanted) {
        if (!badges.has(review.element) && made++ === BATCH) {
          made = 1;
          await nextTask();
        }
        if (drawId !== latestDraw) return;
        draw(review, placementOf(review), sort);
      }
      // Just after a frame, the page is laid out and so is cheap to measure.
      requestAnimationFrame(async () => {
        await nextTask();
        if (drawId !== latestDraw) return;
        keepPlace(lists, () => makeRoom([...badges].map(([element, { host }]) => ({ host, element }))));
      });
    },

    /**
     * Takes the shopper, and the keyboard's focus, to a review.
     * @param {HTMLElement} element
     */
    visit(element) {
      const RING = "2px solid #149a8c";
      const badge = badges.get(element);
      element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      // The middle of the window is clear of any sticky header.
      badge?.host.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      badge?.focus();
      element.animate({ outline: [RING, RING, "2px solid transparent"], outlineOffset: ["2px", "2px"] }, 1800);
    },

    clear() {
      latestDraw++;
      removeAllBut([]);
    },
  };
}
