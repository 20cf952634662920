import { make, makeButton } from "../../shared/elements.js";
import { formatNumber, t, tPlural } from "../../shared/i18n.js";
import { openingOf } from "../review-identity.js";

/** @import { ShownList } from "./ui-types.js" */

/**
 * Newly loaded reviews are ranked in among the others, and may all land above the window. This says that they came,
 * and where, and leads from one to the next.
 * @param {(card: HTMLElement) => void} onVisit
 */
export function createNewReviewsNotice(onVisit) {
  const text = make("span", {});
  // A live region is read aloud only if it was there before its text.
  const spoken = make("span", { class: "spoken", "aria-live": "polite" });
  const visit = makeButton({ class: "link" }, visitNext);
  const close = makeButton({ class: "close", "aria-label": t("close") }, hide);
  const toast = make("div", { class: "toast", popover: "manual" }, make("span", { class: "logo" }), text, visit, close);
  const element = make("div", { class: "ui", lang: t("language") }, toast, spoken);
  /** @type {Set<string>} The openings of the reviews that the shop has shown for this product. */
  let seen = new Set();
  /** @type {string[]} Those of the reviews that are announced, in their order on screen. */
  let announced = [];
  /** @type {Map<string, HTMLElement>} */
  let cards = new Map();
  let visited = 0;

  /** @type {Set<Element>} */
  const inSight = new Set();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
      if (inSight.size === 0) hide();
    },
    { rootMargin: "100% 0px" },
  ); // The shopper may be past the end of the list, at the button that loaded these.

  function hide() {
    announced = [];
    spoken.textContent = "";
    observer.disconnect();
    inSight.clear();
    if (toast.matches(":popover-open")) toast.hidePopover();
  }

  function visitNext() {
    const card = cards.get(announced[visited++]);
    text.textContent = t("newPosition", formatNumber(visited), formatNumber(announced.length));
    visit.textContent = t("newNext");
    if (visited >= announced.length) hide();
    if (card) onVisit(card);
  }

  /** @param {ShownList[]} lists As they now stand on screen. */
  function update(lists) {
    const shown = lists.flatMap(({ reviews }) => reviews).filter((review) => review.shown);
    const movable = lists.filter(({ fixed }) => !fixed);
    const reviews = movable.flatMap((list) => list.reviews).filter(({ element }) => element.checkVisibility());
    cards = new Map(reviews.map((review) => [openingOf(review), review.element]));
    const added = [...cards.keys()].filter((opening) => !seen.has(opening));
    const isNewPage = added.length === cards.size;
    seen = seen.union(new Set(shown.map(openingOf)));
    if (isNewPage || announced.some((opening) => !cards.has(opening))) hide();
    if (isNewPage || added.length === 0) return;

    const above = added.filter((opening) => (cards.get(opening)?.getBoundingClientRect().bottom ?? 1) <= 0).length;
    hide();
    if (above === 0 || !element.isConnected) return;
    announced = added;
    visited = 0;
    visit.textContent = t(added.length === 1 ? "newOnly" : "newFirst");
    toast.showPopover();
    text.textContent =
      above === added.length
        ? tPlural("newAllAbove", above)
        : tPlural("newSomeAbove", added.length, formatNumber(above));
    for (const { container } of movable) observer.observe(container instanceof ShadowRoot ? container.host : container);
    spoken.textContent = text.textContent;
  }

  return {
    element,
    update,
    reset() {
      hide();
      seen = new Set();
    },
  };
}
