import * as tree from "../tree.js";
import * as ratings from "./ratings/ratings.js";
import * as stats from "./stats.js";
import { candidateLists, findSeeds } from "./structure/candidates.js";
import { areReviews } from "./structure/classify.js";
import { areLabelledReviews } from "./structure/classify-labelled.js";
import { createListReader } from "./structure/list-reader.js";
import { createPageContext } from "./structure/page-context.js";
import { learnRules } from "./structure/read-item.js";
import { shortTexts } from "./text/short-texts.js";
import * as wording from "./text/wording.js";

/** @import { Layer } from "./find-types.js" */

/**
 * The third layer, for any page. Dates and sentences lead to repeated elements; comparing those shows which part is
 * the body; and what else they hold tells reviews from products, questions and comments. Where that finds none, a
 * list that the page itself labels as reviews needs less evidence.
 * @type {Layer}
 */
export function findByStructure(roots) {
  const PROBES = 3;
  const MOST_UNRATED = 12;
  const LARGEST_REVIEW = 600; // In elements.
  const MOST_DATES_ALONE = 12;
  const page = createPageContext();
  if (page.isDiscussion()) return [];
  const { dates, sentences } = findSeeds(roots);

  const reader = createListReader((sample) => {
    const rules = learnRules(sample);
    return rules && areReviews(sample, rules, page) ? rules : null;
  });
  const labelled = createListReader((sample) => {
    const rules = learnRules(sample);
    // What only a few items have is no rating, but a mark that someone typed.
    if (rules?.rating && rules.rating.coverage <= 0.6) rules.rating = null;
    return rules && areLabelledReviews(sample, rules, page) ? rules : null;
  });

  /** @param {Element} part */
  const sizeOf = (part) => part.getElementsByTagName("*").length;

  /** @param {Element} part */
  const isSmall = (part) => sizeOf(part) < LARGEST_REVIEW;

  /** @param {Element[]} run */
  const isRated = (run) => run.flatMap(tree.scopesOf).some(ratings.showsOwnRating);

  /**
   * Keeps the lists that have ratings, if any do. Questions may be built like the reviews beside them, but are unrated.
   * @param {Element[][]} runs
   */
  function preferRated(runs) {
    if (runs.slice(0, PROBES).every((run) => stats.sum(run, sizeOf) > LARGEST_REVIEW)) return [];
    const lists = [...Map.groupBy(runs, ([first]) => first.parentNode).values()];
    const rated = lists.filter((list) => list.slice(0, MOST_UNRATED).some(isRated));
    if (rated.length > 0) return rated.flat();
    return reader.found().length === 0 && page.isShop() && !page.isArticle() ? runs : [];
  }

  /**
   * Keeps a list only if it has ratings. This runs on most pages, so it checks only a few items.
   * @param {Element[][]} runs
   */
  function onlyRated(runs) {
    const probes = runs
      .filter((run) => run.length > 1 || run[0].firstElementChild || run[0].shadowRoot)
      .slice(0, PROBES);
    const isPriced = (/** @type {Element[]} */ run) =>
      run.flatMap(shortTexts).some(({ data }) => data.trim().length < 40 && wording.hasPrice(data));
    if (probes.length < 2 || !probes.flat().every(isSmall) || probes.every(isPriced)) return [];
    const firstRated = probes.slice(0, -1).findIndex(isRated);
    return firstRated >= 0 && probes.slice(firstRated + 1).some(isRated) ? runs : [];
  }

  /** @param {Element[]} level */
  const isLabelled = (level) =>
    level.length > 1 && page.labels.indicateReviews(level[0]) && level.slice(0, PROBES).every(isSmall);

  const dated = candidateLists(dates);
  reader.readLists(dated, preferRated);
  // Reviews without dates are not looked for beside a list that has them.
  if (reader.found().length > 0) return reader.found();
  const undated = candidateLists(sentences);
  reader.readLists(undated, onlyRated);
  if (reader.found().length > 0) return reader.found();

  labelled.readLists([...dated, ...undated].map((levels) => levels.filter(isLabelled)));
  if (labelled.found().length > 0) return labelled.found();

  if (dates.length <= MOST_DATES_ALONE) {
    const around = (/** @type {Element} */ date) => tree.ancestorsOf(date).slice(-7).reverse().filter(isSmall);
    dates.some((date) => reader.readAlone(around(date), isRated));
  }
  return reader.found();
}
