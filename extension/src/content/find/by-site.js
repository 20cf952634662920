import { SITES } from "virtual:sites";
import * as tree from "../tree.js";
import { isShut } from "./dialogs.js";
import { shopAt } from "./known-sites.js";
import { outermost } from "./outermost.js";
import * as ratings from "./ratings/ratings.js";
import * as stats from "./stats.js";
import * as prose from "./text/prose.js";

/** @import { Card, Layer, Scope } from "./find-types.js" */
/** @import { Layout, Site } from "./site-file.js" */

/** @param {Element} card @param {Layout} layout */
function ratingOf(card, { rating, fullStar, scale }) {
  const stars = fullStar ? card.querySelectorAll(fullStar).length : 0;
  if (stars > 0) return ratings.outOfFive({ value: stars }, scale);
  const shown = rating === ":scope" ? card : rating && card.querySelector(rating);
  return shown ? ratings.read(shown, scale) : null;
}

/** @param {HTMLElement} element @param {Layout} layout @returns {Card} */
function read(element, layout) {
  const isOmitted = (/** @type {Element} */ part) => Boolean(layout.omit && part.matches(layout.omit));
  /** @param {string} [selector] */
  function select(selector) {
    const parts = selector ? tree.selectAll([element], selector) : [];
    return layout.omit ? parts.filter((part) => !element.contains(part.closest(layout.omit ?? ""))) : parts;
  }
  const title = select(layout.title).slice(0, 1);
  const body = select(layout.body).filter((part, _, [first]) => part.parentNode === first.parentNode);
  const { text, expands } = prose.read(body, isOmitted);
  const next = body.at(-1)?.nextElementSibling;
  return {
    element,
    textElements: [...title, ...body],
    title: prose.read(title, isOmitted).text || null,
    text,
    rating: ratingOf(element, layout),
    expands,
    hasControlAfter: Boolean(next && prose.LABEL.test(tree.textOf(next).slice(0, 50))),
    leftOut: Boolean(layout.cutOff && element.querySelector(layout.cutOff)),
  };
}

/** @param {Scope[]} roots @param {Layout} layout */
function cardsOf(roots, layout) {
  const cards = outermost(tree.selectAll(roots, layout.card)).map((element) => read(element, layout));
  // If the shop has renamed the body of most reviews, the next layer will do better.
  return stats.share(cards, ({ text, leftOut }) => text || leftOut) >= 0.2 ? cards : [];
}

/** @param {Scope[]} roots @param {Site[]} sites */
function readSites(roots, sites) {
  const groups = sites
    .flatMap((site) => site.layouts.map((layout) => ({ site, layout, cards: cardsOf(roots, layout) })))
    .filter(({ cards }) => cards.length > 0);
  const full = groups.filter(({ layout }) => !layout.featured);
  return full.some(({ cards: [{ element }] }) => tree.isShown(element) && !isShut(element)) ? full : groups;
}

/**
 * The first layer: reviews where a site file says that they are.
 * @type {Layer}
 */
export function findBySite(roots, { address }) {
  const widgets = SITES.filter(({ hosts }) => !hosts);
  const anyWidget = widgets.flatMap(({ layouts }) => layouts.map(({ card }) => card)).join();
  const hasWidget = () => anyWidget && roots.some((root) => root.querySelector(anyWidget));
  const own = readSites(roots, [shopAt(address) ?? []].flat());
  return own.length > 0 || !hasWidget() ? own : readSites(roots, widgets);
}
