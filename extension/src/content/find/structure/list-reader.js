import * as tree from "../../tree.js";
import * as stats from "../stats.js";
import { linesOf } from "./lines.js";
import { readItem } from "./read-item.js";
import { siblingRuns } from "./sibling-runs.js";

/** @import { Card } from "../find-types.js" */
/** @import { Item, ExtractionRules } from "./structure-types.js" */

/**
 * Drops the one or two items that share a tag path with a list by chance, but stand elsewhere in the page.
 * @param {Element[]} level
 */
function withoutStrays(level) {
  const lists = [...Map.groupBy(level, ({ parentNode }) => parentNode).values()];
  return lists.find(({ length }) => length >= Math.max(4, level.length - 2)) ?? level;
}

/**
 * Reads the repeated elements around some seeds, wherever `classify` accepts them as reviews. No element is read twice.
 * @param {(sample: Item[], first: Element) => ExtractionRules | null} classify
 */
export function createListReader(classify) {
  const SAMPLE = 16;
  const SHORTEST_REVIEW = 20;
  const MOST_LINES_ALONE = 40;
  const LANDMARKS = ["h1", "main", "nav"];

  /** @type {{ rules: ExtractionRules, name: string, cards: Card[] }[]} */
  const lists = [];
  /** @type {Set<Element>} The parts of the items that have been read. */
  const taken = new Set();
  /** @type {Set<Element>} */
  const aroundTaken = new Set();
  /** @type {Map<Element, number>} The first item and the length of each list that has been tried. */
  const tried = new Map();
  /** @type {Map<Element, Item>} */
  const singles = new Map();
  /** @type {Set<Element>} The items of the lists of three or more that have been classified. */
  const inLists = new Set();

  /** @param {Element} element */
  function isFree(element) {
    if (taken.size === 0) return true;
    return !aroundTaken.has(element) && !taken.has(element) && !tree.ancestorsOf(element).some((up) => taken.has(up));
  }

  /** @param {Element[]} parts @returns {Item} */
  function toItem(parts) {
    const item = (parts.length === 1 && singles.get(parts[0])) || { parts, lines: linesOf(parts) };
    if (parts.length === 1) singles.set(parts[0], item);
    return item;
  }

  /**
   * A sample that does not depend on the items' order, so that reordering cannot change the outcome.
   * @param {Element[][]} runs
   */
  function sampleOf(runs) {
    if (runs.length <= SAMPLE) return runs;
    const sized = runs.map((run) => ({ run, size: stats.sum(run, (part) => part.textContent.length) }));
    sized.sort((a, b) => a.size - b.size);
    return Array.from({ length: SAMPLE }, (_, i) => sized[Math.floor(((i + 0.5) * runs.length) / SAMPLE)].run);
  }

  /**
   * Adds the siblings that have the same tag but held no seed.
   * @param {Element[][]} runs
   */
  function withSiblings(runs) {
    if (runs.length === 1 || runs.some((run) => run.length > 1)) return runs;
    const parents = new Set(runs.map(([element]) => /** @type {ParentNode} */ (element.parentNode)));
    const siblings = [...parents].flatMap(({ children }) => [...children]);
    return siblings
      .filter((other) => other.localName === runs[0][0].localName && isFree(other))
      .map((other) => [other]);
  }

  /**
   * Drops a list with no ratings beside rated reviews, as it is one of questions.
   * @param {Card[]} cards
   */
  function withoutUnratedLists(cards) {
    const byList = [...Map.groupBy(cards, ({ element }) => element.parentNode).values()];
    const isRated = (/** @type {Card[]} */ list) => list.some(({ rating }) => rating !== null);
    return byList.some(isRated) ? byList.filter((list) => list.length < 3 || isRated(list)).flat() : cards;
  }

  /**
   * Drops sellers' replies that have a review's markup, but no rating and a class of their own.
   * @param {Card[]} cards
   */
  function withoutReplies(cards) {
    const rated = cards.filter(({ rating }) => rating !== null);
    if (2 * rated.length < cards.length) return cards;
    const classes = new Set(rated.flatMap(({ element }) => [...element.classList]));
    const isReply = (/** @type {string} */ name) => !classes.has(name) && /answer|reply|response/i.test(name);
    return cards.filter(({ element, rating }) => rating !== null || ![...element.classList].some(isReply));
  }

  /** @param {Item[]} items @param {ExtractionRules} rules */
  function take(items, rules) {
    for (const part of items.flatMap(({ parts }) => parts)) {
      taken.add(part);
      for (let up = tree.parentOf(part); up && !aroundTaken.has(up); up = tree.parentOf(up)) aroundTaken.add(up);
    }
    const cards = items.map((item) => readItem(item, rules));
    lists.push({ rules, name: tree.nameOf(items[0].parts[0]), cards: withoutReplies(withoutUnratedLists(cards)) });
  }

  /** @param {Element[][]} runs */
  function readRuns(runs) {
    if (runs.length === 0) return false;
    const holds = (/** @type {Element[]} */ run, /** @type {string} */ selector) =>
      run.some((part) => part.querySelector(selector));
    // The page's landmarks are in no review, unless the shop builds every review with one.
    const isUsual = (/** @type {string} */ tag) => runs.length > 1 && runs.slice(0, 3).every((run) => holds(run, tag));
    const never = LANDMARKS.filter((tag) => !isUsual(tag)).join();
    const sampled = sampleOf(runs).filter((run) => !never || !holds(run, never));
    if (runs.length > 1 && sampled.length < 2) return false;
    if (!sampled.some((run) => stats.sum(run, (part) => tree.textOf(part).length) >= SHORTEST_REVIEW)) return false;
    if (sampled.length > 2) for (const [first] of sampled) inLists.add(first);
    const rules = classify(sampled.map(toItem), runs[0][0]);
    const items = rules ? withSiblings(runs).map(toItem).filter(rules.template.fits) : [];
    if (!rules || items.length === 0) return false;
    // A larger sample gives a better template.
    const wider =
      runs.length < SAMPLE &&
      items.length > runs.length &&
      classify(sampleOf(items.map(({ parts }) => parts)).map(toItem), runs[0][0]);
    take(items, wider || rules);
    return true;
  }

  /**
   * Whether the parts of a run differ. Rows without a class are compared by their number of cells.
   * @param {Element[]} run
   */
  function hasUnlikeParts(run) {
    const written = run.filter((part) => /\S/.test(part.textContent));
    return new Set(written.map((part) => tree.nameOf(part) + (part.className ? "" : part.childElementCount))).size > 1;
  }

  /** @param {Element[]} level @param {(runs: Element[][]) => Element[][]} narrow */
  function readLevel(level, narrow) {
    if (level.length < 2 || tried.get(level[0]) === level.length) return false;
    tried.set(level[0], level.length);
    const elements = level.filter(isFree);
    if (elements.length === 0) return true;
    if (elements.length === 1) return false;
    const alone = elements.map((element) => [element]);
    const runs = siblingRuns(elements);
    // A `dd` may be a review by itself, but must not be parted from its `dt`.
    const belongTogether = runs?.every(hasUnlikeParts);
    return (belongTogether ? [runs, alone] : [alone, runs]).some((some) => some && readRuns(narrow(some)));
  }

  /**
   * Reads a second list that has just one review, with the same markup as a list already found.
   * @param {Element} seed
   */
  function readLoneItem(seed) {
    for (const element of tree.ancestorsOf(seed).reverse()) {
      if (!isFree(element)) return;
      const like = lists.find(({ name }) => name === tree.nameOf(element));
      const item = like && toItem([element]);
      if (
        item &&
        like.rules.template.fits(item) &&
        item.lines.some(({ place }) => place === like.rules.template.body.place)
      ) {
        return take([item], like.rules);
      }
    }
  }

  return {
    /**
     * @param {Element[][][]} groups What `candidateLists` makes of elements that may each be in a review.
     * @param {(runs: Element[][]) => Element[][]} [narrow] Leaves those of a list's items that are worth classifying.
     */
    readLists(groups, narrow = (runs) => runs) {
      for (const levels of groups)
        levels.some((level) => readLevel(level, narrow) || readLevel(withoutStrays(level), narrow));
      if (lists.length === 0) return;
      for (const [innermost] of groups) if (innermost?.length === 1) readLoneItem(innermost[0]);
    },

    /**
     * Reads a page's only review: the smallest of some nested elements that has a rating and prose.
     * @param {Element[]} nested
     * @param {(run: Element[]) => boolean} isRated
     */
    readAlone(nested, isRated) {
      // An item of a rejected list is not tried again by itself.
      if (nested.some((element) => inLists.has(element))) return false;
      const fresh = nested.filter((element) => tried.get(element) !== 1 && !element.querySelector(LANDMARKS.join()));
      for (const element of fresh) tried.set(element, 1);
      const first = isRated(fresh.slice(-1)) ? fresh.findIndex((element) => isRated([element])) : fresh.length;
      return fresh
        .slice(first)
        .some((element) => toItem([element]).lines.length <= MOST_LINES_ALONE && readRuns([[element]]));
    },

    found: () => lists.map(({ cards }) => ({ cards })),
  };
}
