import * as tree from "../tree.js";
import { candidateLists, findSeeds, withAncestors } from "./structure/candidates.js";
import { areReviews } from "./structure/classify.js";
import { areLabelledReviews } from "./structure/classify-labelled.js";
import { isLabelled, labelledLists } from "./structure/labelled-lists.js";
import { createListReader } from "./structure/list-reader.js";
import { createPageContext } from "./structure/page-context.js";
import * as probes from "./structure/probes.js";
import { learnRules } from "./structure/read-item.js";

/** @import { Layer } from "./find-types.js" */

const MOST_UNRATED = 12;
const MOST_DATES_ALONE = 12;

/**
 * Keeps a list only if it has ratings. This runs on most pages, so it checks only a few items.
 * @param {Element[][]} runs
 */
function onlyRated(runs) {
  const first = runs
    .filter((run) => run.length > 1 || run[0].firstElementChild || run[0].shadowRoot)
    .slice(0, probes.COUNT);
  if (first.length < 2 || !first.every(probes.isSmall) || first.every(probes.isPriced)) return [];
  const firstRated = first.slice(0, -1).findIndex(probes.isRated);
  return firstRated >= 0 && first.slice(firstRated + 1).some(probes.isRated) ? runs : [];
}

/**
 * The elements around a date that could be a page's only review, innermost first. They have a sentence, and are not
 * yet the product's own box.
 * @param {Element} date
 * @param {Set<Element>} withSentence
 */
function boxesAround(date, withSentence) {
  const LEVELS = 7;
  const nearest = tree.ancestorsOf(date).slice(-LEVELS).reverse();
  const boxes = nearest.filter((box) => withSentence.has(box) && probes.isSmall([box]));
  const priced = boxes.findIndex((box) => probes.isPriced([box]));
  return priced < 0 ? boxes : boxes.slice(0, priced);
}

/**
 * The third layer, for any page. Dates and sentences lead to repeated elements; comparing those shows which part is
 * the body; and what else they hold tells reviews from products, questions and comments. Where that finds none, a
 * list that the page itself labels as reviews needs less evidence.
 * @type {Layer}
 */
export function findByStructure(roots, { document }) {
  const page = createPageContext(document);
  if (page.isDiscussion()) return [];
  const { dates, sentences } = findSeeds(roots);
  const withSentence = withAncestors(sentences);

  const reader = createListReader((sample, first) => {
    const rules = learnRules(sample);
    return rules && areReviews(sample, rules, page, first) ? rules : null;
  });
  const labelled = createListReader((sample, first) => {
    const rules = learnRules(sample);
    // What only a few items have is no rating, but a mark that someone typed.
    if (rules?.rating && rules.rating.coverage <= 0.6) rules.rating = null;
    return rules && areLabelledReviews(sample, rules, page, first) ? rules : null;
  });

  /**
   * Keeps the lists that have ratings, if any do. Questions may be built like the reviews beside them, but are unrated.
   * @param {Element[][]} runs
   */
  function preferRated(runs) {
    const isNoReview = (/** @type {Element[]} */ run) => !probes.isSmall(run) || probes.isTile(run, withSentence);
    if (runs.slice(0, probes.COUNT).every(isNoReview)) return [];
    const lists = [...Map.groupBy(runs, ([first]) => first.parentNode).values()];
    const rated = lists.filter((list) => list.slice(0, MOST_UNRATED).some(probes.isRated));
    if (rated.length > 0) return rated.flat();
    return reader.found().length === 0 && page.isShop() && !page.isArticle() ? runs : [];
  }

  const dated = candidateLists(dates);
  reader.readLists(dated, preferRated);
  // Reviews without dates are not looked for beside a list that has them.
  if (reader.found().length > 0) return reader.found();
  const undated = candidateLists(sentences);
  reader.readLists(undated, onlyRated);
  if (reader.found().length > 0) return reader.found();

  labelled.readLists(labelledLists([...dated, ...undated], page));
  if (labelled.found().length > 0) return labelled.found();

  if (dates.length === 0 || dates.length > MOST_DATES_ALONE) return [];
  const nests = dates.map((date) => boxesAround(date, withSentence));
  if (nests.some((boxes) => reader.readAlone(boxes, probes.isRated))) return reader.found();
  // Where the page counts one review, that one needs no rating.
  if (!page.countsOneReview()) return [];
  const isCounted = (/** @type {Element} */ box) => page.labelOf(box).topic === "reviews" && isLabelled([box], page);
  nests.some((boxes) => labelled.readAlone(boxes.filter(isCounted), () => true));
  return labelled.found();
}
