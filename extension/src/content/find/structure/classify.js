import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";
import { isSignature } from "./bylines.js";
import { haveCssOnlyRating } from "./css-rating.js";
import { areGroups } from "./groups.js";
import { containsMark } from "./item-queries.js";
import * as listings from "./listings.js";
import { isBesideIcon } from "./rating-column.js";
import * as signals from "./signals.js";
import * as threads from "./threads.js";
import { userWrittenItems } from "./user-written.js";

/** @import { RatingMark } from "../ratings/rating-types.js" */
/** @import { Item, Line, PageContext, RatingColumn, ExtractionRules } from "./structure-types.js" */

/**
 * Whether the items of a list are reviews, and not products, teasers, questions or comments. The weaker the evidence of
 * a rating, the more other evidence is needed.
 * @param {Item[]} sample
 * @param {ExtractionRules} rules
 * @param {PageContext} page
 * @param {Element} first The list's first item, which the sample may lack.
 */
export function areReviews(sample, { template, rating }, page, first) {
  const LONGEST_NAME = 60;
  const items = userWrittenItems(sample, template);
  if (items.length === 0) return false;

  /** @param {(line: Line) => unknown} test */
  const mostHave = (test) => signals.mostHave(items, test);
  const dated = signals.areDated(items);
  const priced = signals.arePriced(items);
  const links = listings.leadingLinks(items, template);
  const areHeadedAsQuestions = () => page.labelOf(first).topic === "questions";
  const areDiscussion = () => threads.areComments(items) || threads.areQuestions(items, template);

  /**
   * Whether the ratings belong to the items, and are not a "10/10" typed in a comment or the label of a slide.
   * @param {RatingColumn} rating
   */
  function ratesTheItems({ marks, coverage, notation }) {
    const bodyOf = (/** @type {RatingMark} */ mark) => items.find((item) => containsMark(item, mark))?.body ?? [];
    const isTyped = (/** @type {RatingMark} */ mark) => bodyOf(mark).some(({ owner }) => owner === mark.element);
    // A slide is labelled "2 of 5".
    const wrapsBody = (/** @type {RatingMark} */ mark) =>
      bodyOf(mark).some(({ owner }) => owner !== mark.element && mark.element.contains(owner));
    if (notation.unambiguous && stats.share(marks, wrapsBody) > 0.5) return false;
    const needed = dated && notation.unambiguous ? 0.25 : 0.6;
    const standWithBodies =
      stats.share(marks, (mark) => bodyOf(mark).some(({ kind }) => kind === template.body.kind)) >= 0.3;
    return coverage >= needed && standWithBodies && (coverage > 0.8 || stats.share(marks, isTyped) < 0.5);
  }

  /** Stars that only a stylesheet draws cannot be read, so the page must show that it is about one product. */
  function passUnrated() {
    if (!dated || priced || links || items.length === 1 || page.isArticle()) return false;
    if (areDiscussion() || areHeadedAsQuestions() || threads.areNested(items, template)) return false;
    return (page.isProduct() || page.hasAverageAbove(items[0])) && haveCssOnlyRating(items);
  }

  /**
   * Judges a single item. A product's own rating may be near a date and a description too, but has no author.
   * @param {RatingColumn} rating
   */
  function passAlone(rating) {
    const [{ text }] = items;
    const hasAuthor = mostHave(
      (line) => wording.isName(line.text) || isSignature(line) || (isDate(line.text) && line.text.length > 25),
    );
    const isOwn =
      Number.isInteger(rating.marks[0].value) && !rating.notation.bare && !listings.areAverages(items, rating);
    const isReport = wording.hasSentence(text) && wording.lengthOf(text) >= 45 && !wording.isQuestion(text);
    if (!dated || priced || !hasAuthor || !isOwn || !isReport || threads.isInForm(items[0])) return false;
    return page.isShop() && !areDiscussion() && !areHeadedAsQuestions();
  }

  /** @param {RatingColumn} rating */
  function passUndated({ marks, notation }) {
    const isName = (/** @type {Line} */ line) => wording.isName(line.text) && !template.isBoilerplate(line);
    const mayBeName = (/** @type {Line} */ line) =>
      !line.inControl &&
      line.place !== template.title?.place &&
      line.text.length < LONGEST_NAME &&
      (template.weigh(line) > 0 || isName(line));
    const areProse = stats.share(items, ({ text }) => wording.isProse(text)) >= 0.4;
    const areWhole = stats.share(marks, ({ value }) => Number.isInteger(value)) > 0.7;
    if (priced || links || !areProse || !areWhole) return false;
    // Five stars also decorate a shop's own claims, each with its "Shop now".
    const areCallsToAction = mostHave((line) => template.isBoilerplate(line) && line.owner.closest("a"));
    if (!notation.unambiguous && areCallsToAction && marks.every(({ value }) => value === 5)) return false;
    return notation.bare ? items.length > 2 && items[0].parts.length === 1 && mostHave(isName) : mostHave(mayBeName);
  }

  /**
   * Judges ratings that are bare numbers. Those are usually votes, unless they have a decimal, or come first with a
   * star.
   * @param {RatingColumn} rating
   */
  function passBare({ marks }) {
    /** @param {RatingMark} mark */
    function looksLikeRating(mark) {
      const start = items.find((item) => containsMark(item, mark))?.body[0]?.nodes[0];
      const comesFirst = !start || mark.element.compareDocumentPosition(start) & Node.DOCUMENT_POSITION_FOLLOWING;
      return /\d[.,]\d/.test(mark.element.textContent) || (comesFirst && isBesideIcon(mark.element));
    }
    if (stats.share(marks, looksLikeRating) > 0.8) return page.isShop();
    const areOfAProduct = page.isProduct() || threads.callThemselvesReviews(items);
    return !links && (areOfAProduct || (!dated && items.length >= 5 && page.isShop()));
  }

  if (rating && areGroups(items, rating)) return false;
  if (links && (priced || listings.areTeasers(items, links))) return false;
  if (priced && listings.areOffers(items)) return false;
  if (!rating || !ratesTheItems(rating)) return passUnrated();
  const areNames = items.every(({ body, text }) => body[0]?.link && !wording.isProse(text));
  if ((!dated || priced || links || areNames) && listings.areAverages(items, rating)) return false;
  if (sample.length === 1) return passAlone(rating);
  if (!dated && !passUndated(rating)) return false;
  if (rating.notation.unambiguous) return threads.shareAsking(items, template) < 0.75;
  if (priced || areDiscussion()) return false;
  if ((rating.notation.bare || rating.notation.mustVary) && areHeadedAsQuestions()) return false;
  if (rating.notation.bare) return passBare(rating);
  if (page.isShop()) return true;
  // In a forum, stars give a member's rank, beside "Posts: 120".
  const areRanks = mostHave(({ text }) => /^\D+: ?\d[\d,.]*$/.test(text));
  return !(areRanks || rating.notation.mustVary || threads.areNested(items, template));
}
