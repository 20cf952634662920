import * as tree from "../tree.js";
import { outermost } from "./outermost.js";
import * as ratings from "./ratings/ratings.js";
import * as stats from "./stats.js";
import { candidateLists } from "./structure/candidates.js";
import { createListReader } from "./structure/list-reader.js";
import { learnRules } from "./structure/read-item.js";
import { isDate } from "./text/dates.js";
import * as prose from "./text/prose.js";
import * as wording from "./text/wording.js";

/** @import { Card, Layer } from "./find-types.js" */

const REVIEW = `[itemprop=review], [itemprop=reviews], [itemtype$="/Review"], [itemtype$="/UserReview"],
    [typeof=Review], [typeof$=":Review"], [typeof$="/Review"]`;
const SCOPE = "[itemscope], [typeof]";

/** @param {Element} item @param {string} name @param {boolean} [nested] Whether it may be an inner item's. */
function property(item, name, nested = false) {
  const found = tree.selectAll([item], `[itemprop~=${name}], [property~=${name}], [property$=":${name}"]`);
  return found.filter((part) => {
    const scope = part.parentElement?.closest(SCOPE);
    return nested || !scope || scope.contains(item);
  });
}

/**
 * The elements of the first named property that has text in the page, and not only in an attribute.
 * @param {Element} item
 * @param {string[]} names
 */
function shown(item, ...names) {
  for (const name of names) {
    const parts = property(item, name).filter((part) => /\S/.test(part.textContent));
    if (parts.length > 0) return outermost(parts);
  }
  return [];
}

/** @param {Element} item */
function ratingOf(item) {
  const rating = property(item, "reviewRating")[0] ?? item;
  const [value, best] = ["ratingValue", "bestRating"].map((name) => {
    const part = property(rating, name, true)[0];
    return part?.getAttribute("content") ?? part?.textContent;
  });
  return value ? ratings.readDeclared(value, best) : ratings.read(rating);
}

/**
 * The elements of a review's body. Headings are left out, as some shops declare the title as the description.
 * @param {Element} item
 */
const bodyOf = (item) =>
  shown(item, "reviewBody", "description", "text").filter((part) => !part.matches("h2, h3, h4, h5"));

/**
 * Some shops mark a whole box as the body, and add notes to it such as "Originally posted on". They start alike,
 * but so do the answers to one of the shop's questions.
 * @param {Element[]} items
 * @param {Element[]} prompts
 */
function findNotes(items, prompts) {
  const OPENING = 16;
  const boxes = items.flatMap((item) => [...(bodyOf(item)[0]?.querySelectorAll(":scope > * ~ div[class]") ?? [])]);
  const questions = prompts.filter((prompt) => wording.isQuestion(prompt.textContent));
  const notes = boxes.filter((box) => !questions.some((question) => box.contains(question)));
  const alike = Map.groupBy(notes, (box) => tree.textOf(box).slice(0, OPENING));
  return [...alike].flatMap(([opening, same]) => (same.length > 1 && opening.length === OPENING ? same : []));
}

/**
 * The questions that the shop asks every reviewer, and the credit lines that it adds, inside the bodies.
 * @param {Element[]} items
 */
function findPrompts(items) {
  const FEWEST = 3;
  const leaves = items.map((item) => tree.selectAll(bodyOf(item), ":not(:has(*))"));
  const counts = stats.groupCounts(leaves.map((some) => some.map(tree.textOf)));
  const isRepeated = (/** @type {string} */ text) => (counts.get(text) ?? 0) >= Math.max(FEWEST, 0.6 * items.length);
  const isPrompt = (/** @type {string} */ text) => isRepeated(text) && wording.isPromptOrNote(text);
  // Where a whole body is repeated, it is the reviewers who have copied one another.
  return leaves.flatMap((some, i) => {
    const prompts = some.filter((leaf) => isPrompt(tree.textOf(leaf)));
    const length = (/** @type {Element[]} */ parts) =>
      stats.sum(parts, (part) => part.textContent.replace(/\s/g, "").length);
    return prompts.length > 0 && length(prompts) < length(bodyOf(items[i])) ? prompts : [];
  });
}

/** @param {HTMLElement} element @param {Set<Element>} notes @returns {Card} */
function read(element, notes) {
  const title = shown(element, "headline", "name").slice(0, 1);
  const body = bodyOf(element);
  const isExtra = (/** @type {Element} */ part) =>
    notes.has(part) ||
    title.includes(/** @type {HTMLElement} */ (part)) ||
    (!body.includes(/** @type {HTMLElement} */ (part)) && part.matches(`dl, div:has(> dl), ${SCOPE}`));
  return {
    element,
    textElements: [...title, ...body],
    title: prose.read(title).text || null,
    ...prose.read(
      body.flatMap((part) => [part, "\n"]),
      isExtra,
    ),
    rating: ratingOf(element),
  };
}

/**
 * The second layer, for reviews that are marked up with schema.org's microdata or RDFa.
 * @type {Layer}
 */
export function findByMicrodata(roots) {
  const items = tree.selectAll(roots, REVIEW);
  if (items.length === 0) return [];
  const prompts = findPrompts(items);
  const notes = new Set([...findNotes(items, prompts), ...prompts]);

  // An item around the page's main heading is a magazine's article, and one around other items is their list.
  const cards = items
    .filter((item, i) => !item.contains(items[i + 1] ?? null) && !item.querySelector("h1"))
    .map((item) => read(item, notes));
  const shownCards = cards.filter(({ element }) => /\S/.test(element.textContent));
  const holdsDate = (/** @type {Card} */ { text }) =>
    text.includes("\n") && text.split("\n").some((line) => isDate(line) && !wording.hasSentence(line));
  const areWholeCards = shownCards.length > 1 && stats.share(shownCards, holdsDate) > 0.8;
  if (!areWholeCards && stats.share(shownCards, ({ text }) => text) >= 0.2) return [{ cards: shownCards }];
  // The reviews are marked, but their bodies are not, or only together with the name and the date.
  const reader = createListReader((sample) => learnRules(sample));
  reader.readLists(candidateLists(shownCards.map(({ element }) => element)));
  const declared = new Map(shownCards.map(({ element, rating }) => [element, rating]));
  const withRating = (/** @type {Card} */ card) => ({ ...card, rating: declared.get(card.element) ?? card.rating });
  return reader
    .found()
    .map(({ cards }) => ({ cards: cards.map(withRating) }))
    .filter(({ cards }) => cards.some(({ text }) => wording.isProse(text)));
}
