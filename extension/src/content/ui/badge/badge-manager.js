import * as pageStyles from "../../page-styles.js";
import * as tree from "../../tree.js";
import { makeRoom } from "../layout/make-room.js";
import { nextTask } from "../next-task.js";
import { createBadge } from "./badge.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { BadgeSlot, Ranking, ShownReview, PageLayout } from "../ui-types.js" */

/**
 * Keeps one badge in each review that has something to show.
 * @param {(change: () => void) => void} keepPlace
 */
export function createBadgeManager(keepPlace) {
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
    const isMoved = host.dataset.layout !== placement.layout;
    if (isMoved) host.dataset.layout = placement.layout;
    if (placement.gap) host.style.setProperty("--gap", placement.gap);
    if (placement.corner) host.dataset.corner = placement.corner;
    const { parent, at } = placement;
    if (host.parentNode === parent && !isMoved) return;
    if (at === "second") [...parent.children].find((child) => !tree.isOurs(child))?.after(host);
    else parent[at === "last" ? "append" : "prepend"](host);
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
      const wanted = lists
        .flatMap(({ reviews }) => reviews)
        .filter(({ score, preview }) => score || preview)
        .flatMap((review) => [review, ...(review.clones ?? []).map((element) => ({ ...review, element }))]);
      const placementOf = (/** @type {ShownReview} */ { element }) =>
        /** @type {BadgeSlot} */ (placements.get(element));
      removeAllBut(wanted);
      /** @param {BadgeSlot["layout"]} wantedLayout */
      const parentsWith = (wantedLayout) =>
        wanted.map(placementOf).flatMap(({ layout, parent }) => (layout === wantedLayout ? parent : []));
      pageStyles.set(
        "lowered",
        parentsWith("row").filter((parent) => parent instanceof Element),
      );
      const cornered = parentsWith("corner").map((parent) => (parent instanceof ShadowRoot ? parent.host : parent));
      const unpositioned = pageStyles.without(["positioned"], () =>
        cornered.filter((box) => getComputedStyle(box).position === "static"),
      );
      pageStyles.set("positioned", unpositioned);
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
        const inFlow = [...badges].filter(([, { host }]) => host.dataset.layout !== "corner");
        keepPlace(() => makeRoom(inFlow.map(([element, { host }]) => ({ host, element }))));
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
