import * as tally from "../stats.js";
import * as wording from "../text/wording.js";
import { haveMuteScale } from "./css-rating.js";
import { holdsMark } from "./item-queries.js";
import * as listings from "./listings.js";
import { isBesideIcon } from "./rating-column.js";
import * as signs from "./signals.js";
import * as threads from "./threads.js";
import { writtenItems } from "./user-written.js";

/** @import { RatingMark } from "../ratings/rating-types.js" */
/** @import { Item, Line, PageContext, RatingColumn, Reading } from "./structure-types.js" */

/**
 * Whether the items of a list are reviews, and not products, teasers, questions or comments. The weaker the sign of a
 * rating, the more must speak for them.
 * @param {Item[]} sample
 * @param {Reading} reading
 * @param {PageContext} page
 */
export function areReviews(sample, { template, rating }, page) {
  const LONGEST_NAME = 60;
  const items = writtenItems(sample, template);
  if (items.length === 0) return false;

  /** @param {(line: Line) => unknown} test */
  const mostHave = (test) => signs.mostHave(items, test);
  const dated = signs.areDated(items);
  const priced = signs.arePriced(items);
  const links = listings.leadingLinks(items, template);
  const areTalk = () => threads.areComments(items) || threads.areQuestions(items, template);

  /** @param {RatingColumn} rating People write "10/10" in comments too, and the top of a card is not an item. */
  function isTheirs({ marks, coverage, notation }) {
    const bodyOf = (/** @type {RatingMark} */ mark) => items.find((item) => holdsMark(item, mark))?.body ?? [];
    const isTyped = (/** @type {RatingMark} */ mark) => bodyOf(mark).some(({ owner }) => owner === mark.element);
    // A slide is labelled "2 of 5".
    const labelsAll = (/** @type {RatingMark} */ mark) =>
      bodyOf(mark).some(({ owner }) => owner !== mark.element && mark.element.contains(owner));
    if (notation.sure && tally.share(marks, labelsAll) > 0.5) return false;
    const needed = dated && notation.sure ? 0.25 : 0.6;
    const standWithBodies =
      tally.share(marks, (mark) => bodyOf(mark).some(({ kind }) => kind === template.body.kind)) >= 0.3;
    return coverage >= needed && standWithBodies && (coverage > 0.8 || tally.share(marks, isTyped) < 0.5);
  }

  /** Stars that only a stylesheet draws cannot be read, so the page must show that it is about one product. */
  function passUnrated() {
    if (!dated || priced || links || items.length === 1 || page.isArticle()) return false;
    if (areTalk() || threads.areNested(items, template)) return false;
    return (page.isProduct() || page.hasAverageAbove(items[0])) && haveMuteScale(items);
  }

  /** @param {RatingColumn} rating A product's own rating may stand near a date and a description, but unsigned. */
  function passAlone(rating) {
    const [{ text }] = items;
    const isSigned = mostHave(
      (line) => wording.isName(line.text) || (wording.isDate(line.text) && line.text.length > 25),
    );
    const isOwn =
      Number.isInteger(rating.marks[0].value) && !rating.notation.bare && !listings.areAverages(items, rating);
    const isReport = wording.hasSentence(text) && wording.lengthOf(text) >= 45 && !wording.isQuestion(text);
    return dated && !priced && isSigned && isOwn && isReport && page.isShop() && !threads.areComments(items);
  }

  /** @param {RatingColumn} rating */
  function passUndated({ marks, notation }) {
    const isName = (/** @type {Line} */ line) => wording.isName(line.text) && !template.isStock(line);
    const mayBeName = (/** @type {Line} */ line) =>
      !line.inControl &&
      line.place !== template.title?.place &&
      line.text.length < LONGEST_NAME &&
      (template.weigh(line) > 0 || isName(line));
    const areProse = tally.share(items, ({ text }) => wording.isProse(text)) >= 0.4;
    const areWhole = tally.share(marks, ({ value }) => Number.isInteger(value)) > 0.7;
    if (priced || links || !areProse || !areWhole) return false;
    // Five stars also adorn a shop's own claims, each with its "Shop now".
    const areCalls = mostHave((line) => template.isStock(line) && line.owner.closest("a"));
    if (!notation.sure && areCalls && marks.every(({ value }) => value === 5)) return false;
    return notation.bare ? items.length > 2 && items[0].parts.length === 1 && mostHave(isName) : mostHave(mayBeName);
  }

  /** @param {RatingColumn} rating A lone number is a count of votes, unless it comes first with a star or a decimal. */
  function passBare({ marks }) {
    /** @param {RatingMark} mark */
    function isDressed(mark) {
      const start = items.find((item) => holdsMark(item, mark))?.body[0]?.nodes[0];
      const comesFirst = !start || mark.element.compareDocumentPosition(start) & Node.DOCUMENT_POSITION_FOLLOWING;
      return /\d[.,]\d/.test(mark.element.textContent) || (comesFirst && isBesideIcon(mark.element));
    }
    if (tally.share(marks, isDressed) > 0.8) return page.isShop();
    return !links && (page.isProduct() || (!dated && items.length >= 5 && page.isShop()));
  }

  if (links && (priced || listings.areTeasers(items, links))) return false;
  if (priced && listings.areOffers(items)) return false;
  if (!rating || !isTheirs(rating)) return passUnrated();
  if ((!dated || priced || links) && listings.areAverages(items, rating)) return false;
  if (sample.length === 1) return passAlone(rating);
  if (!dated && !passUndated(rating)) return false;
  if (rating.notation.sure) return threads.shareAsking(items, template) < 0.75;
  if (priced || areTalk()) return false;
  if (rating.notation.bare) return passBare(rating);
  if (page.isShop()) return true;
  // In a forum, stars give a member's rank, beside "Posts: 120".
  const areRanks = mostHave(({ text }) => /^\D+: ?\d[\d,.]*$/.test(text));
  return !(areRanks || rating.notation.mustVary || threads.areNested(items, template));
}
