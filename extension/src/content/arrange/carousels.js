import { openingOf } from "../review-identity.js";
import * as tree from "../tree.js";

/** @import { FoundList, FoundReview } from "../find/find-types.js" */

// The tracks of Slick, Owl, Swiper, Splide, Glide, Flickity, Tiny Slider, Keen, Embla and Bootstrap.
const TRACK = `.slick-track, .owl-stage, .swiper-wrapper, .splide__list, .glide__slides, .flickity-slider, .tns-slider,
  .keen-slider, .embla__container, .carousel-inner`;
// "slick-cloned", "swiper-slide-duplicate", Owl's "cloned".
const CLONE = /(^|[\s_-])(cloned?|duplicate)(\s|$)/i;

/** @param {HTMLElement} track A list that has merely slid into view is not. */
const isWiderThanItsWindow = (track) => track.scrollWidth > 1.2 * (tree.parentOf(track)?.clientWidth ?? Infinity);

/**
 * Whether a script turns this list. It takes its slides to stand in the order of their nodes.
 * @param {FoundList} list
 */
export function isCarousel({ container }) {
  if (!(container instanceof HTMLElement)) return false;
  const track = container.closest(TRACK);
  // A page's tabs may be slides too, with a whole list in one of them.
  const isTrack = track === container || (track !== null && container.childElementCount <= 4);
  return (
    isTrack ||
    (container.style.transform.includes("translate") && isWiderThanItsWindow(container)) ||
    [...container.children].some((child) => CLONE.test(child.getAttribute("class") ?? ""))
  );
}

/**
 * A looping carousel pads its ends with clones of its slides. Each review is kept once, and knows its clones.
 * @param {FoundList} list
 * @returns {{ container: FoundList["container"], reviews: (FoundReview & { clones?: HTMLElement[] })[] }}
 */
export function withoutClones(list) {
  if (!isCarousel(list)) return list;
  const { container, reviews } = list;
  /** @param {FoundReview} review */
  const isMarked = ({ element }) => CLONE.test(element.className);
  // "Read more" expands a slide and not its clones, so these are known by their opening words.
  const openings = new Set(reviews.filter((review) => !isMarked(review)).map(openingOf));
  const originals = reviews.filter((review) => !(isMarked(review) && openings.has(openingOf(review))));

  const slides = [...container.children].filter((child) => child instanceof HTMLElement);
  const alike = Map.groupBy(slides, tree.textOf);
  const kept = [...Map.groupBy(originals, ({ element }) => tree.textOf(element))].map(([text, [review]]) => ({
    ...review,
    clones: alike.get(text)?.filter((slide) => slide !== review.element),
  }));
  return { container, reviews: kept };
}
