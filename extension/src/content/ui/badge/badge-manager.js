import { keepPlace } from "../../arrange/keep-place.js";
import { makeRoom } from "../layout/make-room.js";
import { nextTask } from "../next-task.js";
import * as pageMarks from "../page-styles.js";
import { createBadge } from "./badge.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { PlacedSpot, Ranking, ShownReview, Survey } from "../ui-types.js" */

/** Keeps one badge in each review that has something to show. */
export function createBadges() {
  /** So many fit in a task of 50 ms. Fewer would be slower in all, as each batch is followed by a frame. */
  const BATCH = 1000;

  /** @type {Map<HTMLElement, ReturnType<typeof createBadge>>} */
  const badges = new Map();
  /** @type {ReturnType<typeof createBadge>[]} */
  const blanks = [];
  let turn = 0;

  /**
   * @param {ShownReview} review
   * @param {PlacedSpot} spot
   * @param {Sort} sort
   */
  function draw(review, spot, sort) {
    const badge = badges.get(review.element) ?? blanks.pop() ?? createBadge();
    badges.set(review.element, badge);
    badge.update(review, sort);

    const { host } = badge;
    if (host.dataset.layout !== spot.layout) host.dataset.layout = spot.layout;
    if (spot.gap) host.style.setProperty("--gap", spot.gap);
    if (host.parentNode !== spot.parent) spot.parent[spot.last ? "append" : "prepend"](host);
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
      while (blanks.length < Math.min(count - badges.size, BATCH)) blanks.push(createBadge());
    },

    /**
     * @param {Ranking} ranking
     * @param {Survey["spots"]} spots
     */
    async show({ lists, sort }, spots) {
      const mine = ++turn;
      const wanted = lists.flatMap(({ reviews }) => reviews).filter(({ score, preview }) => score || preview);
      const spotOf = (/** @type {ShownReview} */ { element }) => /** @type {PlacedSpot} */ (spots.get(element));
      removeAllBut(wanted);
      const rows = wanted.map(spotOf).filter(({ layout }) => layout === "row");
      pageMarks.set(
        "lowered",
        rows.map(({ parent }) => parent).filter((parent) => parent instanceof Element),
      );
      let made = 0;
      for (const review of wanted) {
        if (!badges.has(review.element) && made++ === BATCH) {
          made = 1;
          await nextTask();
        }
        if (mine !== turn) return;
        draw(review, spotOf(review), sort);
      }
      // Just after a frame, the page is laid out and so is cheap to measure.
      requestAnimationFrame(async () => {
        await nextTask();
        if (mine !== turn) return;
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
      turn++;
      removeAllBut([]);
    },
  };
}
