import * as tree from "../tree.js";
import * as ratings from "./ratings/ratings.js";
import * as tally from "./stats.js";
import { findLeads, forksOf } from "./structure/candidates.js";
import { areReviews } from "./structure/classify.js";
import { areLabelledReviews } from "./structure/classify-labelled.js";
import { createListReader } from "./structure/list-reader.js";
import { createPageContext } from "./structure/page-context.js";
import { learnReading } from "./structure/read-item.js";
import { shortTexts } from "./text/short-texts.js";
import * as wording from "./text/wording.js";

/** @import { Layer } from "./find-types.js" */

/**
 * The third layer, for any page. Dates and sentences lead to repeated elements; comparing those shows which part is
 * the body; and what else they hold tells reviews from products, questions and comments. Where that finds none, less
 * is asked of a list that the page itself calls reviews.
 * @type {Layer}
 */
export function findByStructure(roots) {
  const PROBES = 3;
  const MOST_UNRATED = 12;
  const LARGEST_REVIEW = 600; // In elements.
  const MOST_DATES_ALONE = 12;
  const page = createPageContext();
  if (page.isDiscussion()) return [];
  const { dates, sentences } = findLeads(roots);

  const reader = createListReader((sample) => {
    const reading = learnReading(sample);
    return reading && areReviews(sample, reading, page) ? reading : null;
  });
  const labelled = createListReader((sample) => {
    const reading = learnReading(sample);
    // What only a few items have is no rating, but a mark that someone typed.
    if (reading?.rating && reading.rating.coverage <= 0.6) reading.rating = null;
    return reading && areLabelledReviews(sample, reading, page) ? reading : null;
  });

  /** @param {Element} part */
  const sizeOf = (part) => part.getElementsByTagName("*").length;

  /** @param {Element} part */
  const isSmall = (part) => sizeOf(part) < LARGEST_REVIEW;

  /** @param {Element[]} run */
  const isRated = (run) => run.flatMap(tree.scopesOf).some(ratings.showsOne);

  /** @param {Element[][]} runs Questions may be built like the reviews beside them, but their list has no ratings. */
  function preferRated(runs) {
    if (runs.slice(0, PROBES).every((run) => tally.sum(run, sizeOf) > LARGEST_REVIEW)) return [];
    const lists = [...Map.groupBy(runs, ([first]) => first.parentNode).values()];
    const rated = lists.filter((list) => list.slice(0, MOST_UNRATED).some(isRated));
    if (rated.length > 0) return rated.flat();
    return reader.found().length === 0 && page.isShop() && !page.isArticle() ? runs : [];
  }

  /** @param {Element[][]} runs Most pages end here, so this looks at only a few of the items. */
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
    level.length > 1 && page.labels.sayReviews(level[0]) && level.slice(0, PROBES).every(isSmall);

  const dated = forksOf(dates);
  reader.readLists(dated, preferRated);
  // Reviews without dates are not looked for beside a list that has them.
  if (reader.found().length > 0) return reader.found();
  const undated = forksOf(sentences);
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
