// Chooses among the layers. The most specific one wins, unless it has found only a selection and a later one has the
// full list.

import * as tree from "../tree.js";
import { findByJsonLd } from "./by-json-ld.js";
import { findByMicrodata } from "./by-microdata.js";
import { findBySite } from "./by-site.js";
import { findByStructure } from "./by-structure.js";
import { openDialogs } from "./dialogs.js";
import { toLists } from "./lists.js";
import { markPreviews } from "./previews.js";
import { areQuestionsAndAnswers } from "./questions.js";
import * as stats from "./stats.js";

/** @import { Detection, FoundList, Layer, PageRoot, Scope } from "./find-types.js" */
/** @typedef {Pick<Detection, "layer" | "site" | "lists">} Result */

/** @type {[Detection["layer"], Layer][]} */
const LAYERS = [
  ["site", findBySite],
  ["schema", findByMicrodata],
  ["schema", findByJsonLd],
  ["structure", findByStructure],
];
/** Shops feature up to this many reviews above their list. */
const MOST_FEATURED = 4;
const CAROUSEL = /carousel|slide|swiper|slick|flickity|\bowl-/i;

/** @param {FoundList[]} lists */
const reviewsOf = (lists) => lists.flatMap(({ reviews }) => reviews);

/** @param {FoundList} list */
const isShown = ({ container }) => tree.isShown(container);

/**
 * Whether a list is neither inert nor hidden from screen readers, as it is in a closed dialog or behind an open one.
 * @param {FoundList} list
 */
const isInFront = (list) =>
  isShown(list) && !list.reviews[0].element.parentElement?.closest("[aria-hidden=true], [inert]");

/** @param {FoundList} list */
function isCarousel({ reviews: [{ element }] }) {
  const boxes = [...tree.ancestorsOf(element).slice(-2), element];
  return boxes.some((box) => CAROUSEL.test(`${box.getAttribute("class")} ${box.ariaRoleDescription}`));
}

/**
 * The lists that one layer finds, of which only the most visible are kept.
 * @param {(typeof LAYERS)[number]} layer
 * @param {Scope[]} scopes
 * @returns {Result}
 */
function runLayer([layer, find], scopes) {
  const groups = find(scopes).filter(({ cards }) => !areQuestionsAndAnswers(cards));
  const all = groups
    .flatMap(({ cards }) => toLists(markPreviews(cards)))
    // A shop owner's editor would save our badges with the page.
    .filter(({ reviews }) => !reviews[0].element.isContentEditable);
  const lists = [all.filter(isInFront), all.filter(isShown)].find(({ length }) => length > 0) ?? all;
  return { layer, site: groups[0]?.site?.name ?? null, lists };
}

/** @param {Result} result @returns {number} From 0, for no reviews, to 3, for reviews that the shopper can reach. */
const visibilityOf = ({ lists: [list] }) => (list ? 1 + Number(isShown(list)) + Number(isInFront(list)) : 0);

/** @param {Result} result */
const mayBeSelection = ({ lists }) => reviewsOf(lists).length <= MOST_FEATURED || lists.every(isCarousel);

/**
 * Whether a later layer has found the full list elsewhere in the page, and not the same reviews again.
 * @param {Result} later
 * @param {Result} selection
 */
function hasFullList(later, selection) {
  const known = reviewsOf(selection.lists).map(({ element }) => element);
  /** @param {FoundList} list */
  const isElsewhere = ({ reviews }) =>
    !reviews.some(({ element }) => known.some((other) => element.contains(other) || other.contains(element)));
  const others = reviewsOf(later.lists.filter((list) => isElsewhere(list) && !isCarousel(list)));
  // A carousel may hold more than the list does, since it often draws on the whole shop.
  const needed = selection.lists.every(isCarousel) ? 2 : known.length + 1;
  return others.length >= needed && stats.share(others, ({ rating }) => rating !== null) > 0.5;
}

/** @param {Scope[]} scopes @returns {Result | null} */
function search(scopes) {
  /** @type {Result} */
  let best = runLayer(LAYERS[0], scopes);
  for (const layer of LAYERS.slice(1)) {
    if (best.lists.some(isInFront) && !mayBeSelection(best)) break;
    const next = runLayer(layer, scopes);
    const gain = visibilityOf(next) - visibilityOf(best);
    if (gain > 0) best = next;
    else if (gain === 0 && next.lists.some(isInFront) && hasFullList(next, best)) best = withoutCarousels(next);
  }
  return best.lists.length > 0 ? best : null;
}

/** @param {Result} result */
const withoutCarousels = (result) => ({ ...result, lists: result.lists.filter((list) => !isCarousel(list)) });

/**
 * The lists to rank: those in an open dialog, else the page's own. Hidden ones, as in a closed tab, come last.
 * @param {PageRoot[]} roots
 * @returns {Result | null}
 */
export function chooseLists(roots) {
  const inPage = search(roots);
  if (!inPage) return null;
  for (const dialog of openDialogs(roots)) {
    const inside = inPage.lists.filter(({ container }) => tree.contains(dialog, container));
    const inDialog =
      inside.length > 0
        ? { ...inPage, lists: inside }
        : search([dialog, ...roots.filter((root) => tree.contains(dialog, root))]);
    // A photo's lightbox shows one review, and the list behind it stays ranked.
    if (inDialog && reviewsOf(inDialog.lists).length > 1) return inDialog;
  }
  return inPage;
}
