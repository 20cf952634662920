import * as tree from "../tree.js";
import * as ratings from "./ratings/ratings.js";
import * as stats from "./stats.js";
import { candidateLists, findSeeds, withAncestors } from "./structure/candidates.js";
import { areReviews } from "./structure/classify.js";
import { areLabelledReviews } from "./structure/classify-labelled.js";
import { createListReader } from "./structure/list-reader.js";
import { createPageContext } from "./structure/page-context.js";
import { learnRules } from "./structure/read-item.js";
import { shortTexts } from "./text/short-texts.js";
import { callsItselfReview } from "./text/topics.js";
import * as wording from "./text/wording.js";

/** @import { Layer } from "./find-types.js" */

const LINKED_HEADING = ":is(h2, h3, h4) a[href], a[href] :is(h2, h3, h4)";

/**
 * The third layer, for any page. Dates and sentences lead to repeated elements; comparing those shows which part is
 * the body; and what else they hold tells reviews from products, questions and comments. Where that finds none, a
 * list that the page itself labels as reviews needs less evidence.
 * @type {Layer}
 */
export function findByStructure(roots) {
  const PROBES = 3;
  const INNERMOST = 2;
  const MOST_UNRATED = 12;
  const LARGEST_REVIEW = 600; // In elements.
  const MOST_DATES_ALONE = 12;
  const page = createPageContext();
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

  /** @param {Element} part */
  const sizeOf = (part) => part.getElementsByTagName("*").length;

  /** @param {Element} part */
  const isSmall = (part) => sizeOf(part) < LARGEST_REVIEW;

  /** @param {Element[]} run */
  const isRated = (run) => run.flatMap(tree.scopesOf).some(ratings.showsOwnRating);

  /** @param {Element[]} run */
  const isPriced = (run) =>
    run.flatMap(shortTexts).some(({ data }) => data.trim().length < 40 && wording.hasPrice(data));

  /**
   * Whether an item is plainly a product's tile, which spares a search page the comparison of its results.
   * @param {Element[]} run
   */
  function isTile(run) {
    const [tile] = run;
    const isTerse = !run.some((part) => withSentence.has(part));
    const linksAway = tile.matches("a[href]") || tile.querySelector("a[href] img, a[href] picture");
    return Boolean(linksAway && (isTerse || tile.querySelector(LINKED_HEADING))) && isPriced(run);
  }

  /**
   * Keeps the lists that have ratings, if any do. Questions may be built like the reviews beside them, but are unrated.
   * @param {Element[][]} runs
   */
  function preferRated(runs) {
    if (runs.slice(0, PROBES).every((run) => stats.sum(run, sizeOf) > LARGEST_REVIEW || isTile(run))) return [];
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
    if (probes.length < 2 || !probes.flat().every(isSmall) || probes.every(isPriced)) return [];
    const firstRated = probes.slice(0, -1).findIndex(isRated);
    return firstRated >= 0 && probes.slice(firstRated + 1).some(isRated) ? runs : [];
  }

  /**
   * Whether the page calls a list reviews, and not questions.
   * @param {Element[]} level
   */
  function isLabelled(level) {
    if (!level.slice(0, PROBES).every(isSmall)) return false;
    const { topic, names } = page.labelOf(level[0]);
    if (topic === "questions" || names.questions) return false;
    return (
      topic === "reviews" ||
      names.reviews ||
      (names.reviewsInAShop && page.isProduct()) ||
      level.slice(0, 2).every((item) => callsItselfReview(item.textContent))
    );
  }

  /**
   * Drops the questions from a level that spans a few lists. They may be built just like the unrated reviews beside them.
   * @param {Element[]} level
   */
  function withoutQuestions(level) {
    const lists = [...Map.groupBy(level, ({ parentNode }) => parentNode).values()];
    if (lists.length === 1 || lists.length > PROBES) return level;
    return lists.filter(([first]) => page.labelOf(first).topic !== "questions").flat();
  }

  /**
   * Whether an element is a paragraph, a bullet or a link, with no room for a name.
   * @param {Element} element
   */
  const isBare = (element) => element.matches("a[href], :is(p, li):not(:has(> *))");

  const dated = candidateLists(dates);
  reader.readLists(dated, preferRated);
  // Reviews without dates are not looked for beside a list that has them.
  if (reader.found().length > 0) return reader.found();
  const undated = candidateLists(sentences);
  reader.readLists(undated, onlyRated);
  if (reader.found().length > 0) return reader.found();

  const mayBeLabelled = (/** @type {Element[]} */ level) => level.length > 1 && !level.slice(0, PROBES).every(isBare);
  const lists = [...dated, ...undated].map((levels) =>
    levels.slice(0, INNERMOST).filter(mayBeLabelled).map(withoutQuestions),
  );
  labelled.readLists(lists.map((levels) => levels.filter((level) => level.length > 1 && isLabelled(level))));
  if (labelled.found().length > 0) return labelled.found();

  if (dates.length === 0 || dates.length > MOST_DATES_ALONE) return [];
  /**
   * The elements around a date that could be a review: they have a sentence, and are not yet the product's own box.
   * @param {Element} date
   */
  function around(date) {
    const boxes = tree
      .ancestorsOf(date)
      .slice(-7)
      .reverse()
      .filter((box) => withSentence.has(box) && isSmall(box));
    const priced = boxes.findIndex((box) => isPriced([box]));
    return priced < 0 ? boxes : boxes.slice(0, priced);
  }

  if (dates.some((date) => reader.readAlone(around(date), isRated))) return reader.found();
  // Where the page counts one review, that one needs no rating.
  if (!page.countsOneReview()) return [];
  const isCounted = (/** @type {Element} */ box) => page.labelOf(box).topic === "reviews" && isLabelled([box]);
  dates.some((date) => labelled.readAlone(around(date).filter(isCounted), () => true));
  return labelled.found();
}
