import { jsonLd } from "./json-ld.js";
import * as ratings from "./ratings/ratings.js";
import { candidateLists } from "./structure/candidates.js";
import { createListReader } from "./structure/list-reader.js";
import { learnRules } from "./structure/read-item.js";

/** @import { Card, Layer, Scope, Thing } from "./find-types.js" */

const OPENING = 24;
const SHORTEST = 10;

/**
 * The start of a text, without what differs between JSON and HTML: tags, entities and punctuation.
 * @param {string} text
 */
function openingOf(text) {
  return text
    .slice(0, 6 * OPENING)
    .replace(/<[^>]*>|&(amp;)?#?\w+;|[^a-zA-Z0-9\u0370-\u1fff\u3040-\ud7af]/g, "")
    .slice(0, OPENING);
}

/** @param {Scope[]} roots @param {Map<string, Thing>} declared @returns {Map<Element, Thing>} */
function locate(roots, declared) {
  const found = new Map();
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = /** @type {Text} */ (node);
      const review = text.length >= SHORTEST && declared.get(openingOf(text.data.trimStart()));
      if (review && text.parentElement?.matches("body :not(script, style)")) found.set(text.parentElement, review);
    }
  }
  return found;
}

/**
 * The second layer, for reviews that are declared in JSON-LD. Their words lead to the elements that show them, and
 * those to the rest of the list, since shops declare only the first few.
 * @type {Layer}
 */
export function findByJsonLd(roots, { document }) {
  /** @type {Map<string, Thing>} */
  const declared = new Map();
  for (const review of jsonLd(document, /\b(User)?Review\b/)) {
    const opening = openingOf(String(review.reviewBody ?? review.description ?? ""));
    if (opening.length >= SHORTEST) declared.set(opening, review);
  }
  if (declared.size === 0) return [];
  const bodies = locate(roots, declared);

  /** @param {Card} card */
  function withDeclared(card) {
    const review = declared.get(openingOf(card.text));
    const { ratingValue, bestRating } = review?.reviewRating ?? {};
    return { ...card, rating: (ratingValue && ratings.readDeclared(ratingValue, bestRating)) || card.rating };
  }

  const reader = createListReader((sample) =>
    learnRules(sample, ({ owner, block, nodes }) =>
      [owner, block, nodes[0]].some((node) => bodies.has(/** @type {Element} */ (node))),
    ),
  );
  reader.readLists(candidateLists([...bodies.keys()]));
  return reader.found().map(({ cards }) => ({ cards: cards.map(withDeclared) }));
}
