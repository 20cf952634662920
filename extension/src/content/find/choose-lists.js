// Chooses among the layers. The most specific one wins, unless it has found only a selection and a later one has the
// full list.

import * as tree from "../tree.js";
import { findByJsonLd } from "./by-json-ld.js";
import { findByMicrodata } from "./by-microdata.js";
import { findBySite } from "./by-site.js";
import { findByStructure } from "./by-structure.js";
import { isShut, openDialogs } from "./dialogs.js";
import { toLists } from "./lists.js";
import { markPreviews } from "./previews.js";
import { areQuestionsAndAnswers } from "./questions.js";
import * as stats from "./stats.js";

/** @import { Detection, FoundList, FoundReview, Layer, Page, PageRoot, Scope } from "./find-types.js" */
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
const OPENING = 40;
const CAROUSEL = /carousel|slide|swiper|slick|flickity|\bowl-/i;

/** @param {FoundList[]} lists */
const reviewsOf = (lists) => lists.flatMap(({ reviews }) => reviews);

/** @param {FoundList} list */
const isShown = ({ container }) => tree.isShown(container);

/** @param {FoundList} list */
function isInFront(list) {
  const parent = tree.parentOf(list.reviews[0].element);
  return isShown(list) && !(parent && isShut(parent));
}

/** @param {FoundList} list */
function isCarousel({ reviews: [{ element }] }) {
  const boxes = [...tree.ancestorsOf(element).slice(-2), element];
  return boxes.some((box) => CAROUSEL.test(`${box.getAttribute("class")} ${box.ariaRoleDescription}`));
}

/**
 * The lists that one layer finds, of which only the most visible are kept.
 * @param {(typeof LAYERS)[number]} layer
 * @param {Scope[]} scopes
 * @param {Page} page
 * @returns {Result}
 */
function runLayer([layer, find], scopes, page) {
  const groups = find(scopes, page).filter(({ cards }) => !areQuestionsAndAnswers(cards));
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
 * The full list, if a later layer has found it elsewhere in the page.
 * @param {Result} later
 * @param {Result} selection
 * @returns {Result | null}
 */
function withFullList(later, selection) {
  const featured = reviewsOf(selection.lists);
  const isFeatured = (/** @type {FoundReview} */ { element }) =>
    featured.some((other) => element.contains(other.element) || other.element.contains(element));
  const full = later.lists.filter((list) => isInFront(list) && !isCarousel(list) && !list.reviews.some(isFeatured));
  const reviews = reviewsOf(full);
  // A carousel may hold more than the list does, since it often draws on the whole shop.
  const isStrip = selection.lists.every(isCarousel);
  if (reviews.length <= (isStrip ? 1 : featured.length)) return null;
  if (stats.share(reviews, ({ rating }) => rating !== null) <= 0.5) return null;
  // One that shares a review with the list is of the same product, and stays.
  const openings = new Set(reviews.map(({ text }) => text.slice(0, OPENING)));
  const stays = !isStrip || featured.some(({ text }) => text && openings.has(text.slice(0, OPENING)));
  return { ...later, lists: stays ? [...full, ...selection.lists] : full };
}

/** @param {Scope[]} scopes @param {Page} page @returns {Result | null} */
function search(scopes, page) {
  /** @type {Result} */
  let best = runLayer(LAYERS[0], scopes, page);
  for (const layer of LAYERS.slice(1)) {
    if (best.lists.some(isInFront) && !mayBeSelection(best)) break;
    const next = runLayer(layer, scopes, page);
    best = visibilityOf(next) > visibilityOf(best) ? next : (withFullList(next, best) ?? best);
  }
  return best.lists.length > 0 ? best : null;
}

/**
 * The lists to rank: those in an open dialog, else the page's own. Hidden ones, as in a closed tab, come last.
 * @param {PageRoot[]} roots
 * @param {Page} page
 * @returns {Result | null}
 */
export function chooseLists(roots, page) {
  const inPage = search(roots, page);
  if (!inPage) return null;
  for (const dialog of openDialogs(roots)) {
    const inside = inPage.lists.filter(({ container }) => tree.contains(dialog, container));
    const inDialog =
      inside.length > 0
        ? { ...inPage, lists: inside }
        : search([dialog, ...roots.filter((root) => tree.contains(dialog, root))], page);
    // A photo's lightbox shows one review, and the list behind it stays ranked.
    if (inDialog && reviewsOf(inDialog.lists).length > 1) return inDialog;
  }
  return inPage;
}
