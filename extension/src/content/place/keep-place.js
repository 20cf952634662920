import { contentOf, openingOf } from "../review-identity.js";
import { isOnScreen, reviewInUse } from "./review-in-use.js";
import { holdScroll, scrollToPoint } from "./scrolling.js";

/** @import { FoundList, FoundReview } from "../find/find-types.js" */
/** @import { Place } from "../run-types.js" */

/**
 * A list's cards in their order on screen. CSS `order` is all that can make that differ from the order of the nodes.
 * @param {FoundList} list
 */
function cardsOnScreen({ reviews }) {
  const cards = reviews.map(({ element }) => ({ element, order: Number(getComputedStyle(element).order) }));
  return cards.sort((a, b) => a.order - b.order).map(({ element }) => element);
}

/**
 * Keeps the review that the shopper is at in the same place on screen, through our changes and through the shop's
 * redrawing it. By the time that we learn of a redraw the old card is gone, so the place is noted beforehand.
 * @param {(place: Place | null) => void} onMove Is told where the shopper has come to rest.
 * @param {AbortSignal} signal
 */
export function createPlaceKeeper(onMove, signal) {
  /** @type {FoundList[]} */
  let lists = [];
  /** @type {Place | null} */
  let place = null;
  /** @type {Element | undefined} The card that the shopper's last click was in. */
  let clicked;
  /** @type {Set<string> | undefined} The openings of the reviews that the shopper has had time to reach. */
  let read;

  const allReviews = () => lists.flatMap(({ reviews }) => reviews);

  /** @returns {Place | null} */
  function currentPlace() {
    const reviews = allReviews();
    const unread = reviews.filter((review) => !read?.has(openingOf(review))).map(({ element }) => element);
    const card = reviewInUse(lists.map(cardsOnScreen), clicked, new Set(unread));
    const review = reviews.find(({ element }) => element === card);
    if (!review) return null;
    const { top, left } = review.element.getBoundingClientRect();
    return { review, top, left };
  }

  /** While a redraw is waiting to be read, the page is not as the shopper left it. */
  const isRedrawn = () => place !== null && !place.review.element.isConnected;

  function note() {
    if (isRedrawn() || lists.length === 0) return;
    place = currentPlace();
    onMove(place);
  }

  /**
   * The same review in another card, perhaps expanded.
   * @param {FoundReview} review
   */
  function successorOf(review) {
    const alike = allReviews().filter((other) => openingOf(other) === openingOf(review));
    if (alike.some(({ element }) => element === review.element)) return undefined;
    return alike.find((other) => contentOf(other) === contentOf(review)) ?? alike[0];
  }

  /** @param {Event} event */
  function noteClick(event) {
    const path = new Set(event.composedPath());
    clicked = allReviews().find(({ element }) => path.has(element))?.element;
    note();
  }

  function followScroll() {
    if (!place || isRedrawn()) return;
    const { top, left } = place.review.element.getBoundingClientRect();
    place = { ...place, top, left };
  }

  /** The shopper has moved on while the shop was fetching the reviews to draw. */
  function giveUp() {
    if (isRedrawn()) place = null;
  }

  for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    addEventListener(type, giveUp, { capture: true, passive: true, signal });
  }
  addEventListener("click", noteClick, { capture: true, signal });
  addEventListener("scroll", followScroll, { capture: true, passive: true, signal });
  addEventListener("scrollend", note, { capture: true, signal });

  return {
    /**
     * Runs a change of the page, and then gives the shopper back their place.
     * @template Result
     * @param {FoundList[]} latest The page's lists as they now are.
     * @param {() => Result} change
     */
    keep(latest, change) {
      lists = latest.filter(({ container }) => container.isConnected);
      const successor = place && successorOf(place.review);
      if (place && clicked === place.review.element && successor) clicked = successor.element;
      const held = place && successor ? { ...place, review: successor } : currentPlace();
      const firstCards = lists.flatMap((list) => cardsOnScreen(list).find((card) => card.checkVisibility()) ?? []);
      const scrollBack = held
        ? () => scrollToPoint(held.review.element, held)
        : holdScroll(firstCards.filter(isOnScreen));
      const result = change();
      scrollBack();
      // A shop may empty its list until it has the same reviews again.
      if (allReviews().some(({ element }) => element.isConnected)) place = held;
      followScroll();
      return result;
    },

    /** @param {FoundList[]} latest From now on the shopper may be reading any of these. */
    settle(latest) {
      read = new Set(latest.flatMap(({ reviews }) => reviews.map(openingOf)));
    },

    /** The shop has sorted its reviews, or shows another product, so the shopper's place is gone. */
    forget() {
      place = null;
      clicked = undefined;
    },
  };
}
