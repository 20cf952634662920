import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as prose from "../text/prose.js";
import * as wording from "../text/wording.js";
import { haveCssOnlyRating } from "./css-rating.js";
import { selectIn } from "./item-queries.js";
import * as listings from "./listings.js";
import * as signals from "./signals.js";
import * as threads from "./threads.js";
import { userWrittenItems } from "./user-written.js";

/** @import { Item, Line, PageContext, RatingColumn, ReadItem, ExtractionRules } from "./structure-types.js" */

/**
 * Whether the items of a list that the page calls reviews are indeed that. They may lack a rating or a date, but
 * summaries, guidelines, questions and teasers stand under the same headings.
 * @param {Item[]} sample
 * @param {ExtractionRules} rules
 * @param {PageContext} page
 */
export function areLabelledReviews(sample, { template, rating }, page) {
  const LONGEST_BYLINE = 60;
  const LONGEST_NAME = 32;
  const LONGEST_BARE_DATE = 18;
  const items = userWrittenItems(sample, template);
  if (items.length < 2 || threads.areQuestions(items, template)) return false;

  const [first] = items[0].parts;
  const dated = signals.areDated(items);
  const priced = signals.arePriced(items);
  const links = listings.leadingLinks(items, template);
  if (threads.areComments(items) && !(rating && page.isProduct())) return false;
  if (links && (priced || listings.areTeasers(items, links))) return false;

  /** @param {Line} line */
  const isOwnField = (line) =>
    line.text.length < LONGEST_BYLINE && line.place !== template.title?.place && !template.isBoilerplate(line);
  /** @param {Line} line */
  const mayHoldName = (line) =>
    isDate(line.text) ? line.text.length > LONGEST_BARE_DATE : template.weigh(line) > 0 || wording.isName(line.text);
  const haveAuthors = signals.mostHave(items, (line) => isOwnField(line) && mayHoldName(line));
  const haveButtons = stats.share(items, (item) => selectIn(item, "button, [role=button]").length > 0) > 0.5;
  const areProse = stats.share(items, ({ text }) => wording.isProse(text)) >= 0.4;

  /**
   * Whether the ratings are a histogram, which counts down from 5, or the averages of products.
   * @param {RatingColumn} rating
   */
  function isSummary(rating) {
    const { marks } = rating;
    if (marks.length > 2 && marks.every(({ value }, i) => value === 5 - i)) return true;
    const areWhole = marks.every(({ value }) => Number.isInteger(value));
    if (listings.areAverages(items, rating)) return Boolean(links) || priced || !haveAuthors || !areWhole;
    return !areWhole && (Boolean(links) || !haveAuthors);
  }

  /**
   * Whether an item is a teaser, with a "Read the article" link or a linked picture that is not an avatar.
   * @param {ReadItem} item
   */
  function linksToArticle(item) {
    const linked = item.others.filter(({ link }) => link);
    const profiles = linked
      .filter((line) => line.text.length < LONGEST_NAME)
      .map(({ link }) => link?.getAttribute("href"));
    const pictures = selectIn(item, "a[href] img").map((picture) => picture.closest("a")?.getAttribute("href"));
    const isReadMoreLink = (/** @type {Line} */ line) => template.isBoilerplate(line) && prose.LABEL.test(line.text);
    return (
      linked.some(isReadMoreLink) || (pictures.length > 0 && !pictures.some((target) => profiles.includes(target)))
    );
  }

  /** Without a clear rating, the items need a date or a name, and no sign of an article or a thread. */
  function passUnrated() {
    if (priced || page.isArticle() || threads.areNested(items, template) || page.labels.headingSaysComments(first))
      return false;
    if (page.labels.namesSayComments(first) && !page.isProduct()) return false;
    if (stats.share(items, ({ body }) => body.some(({ kind }) => kind === template.body.kind)) < 0.6) return false;
    if (!rating && !haveButtons && (links || stats.share(items, linksToArticle) > 0.5)) return false;
    const hasScale = rating !== null || haveCssOnlyRating(items);
    return dated ? haveAuthors || hasScale || haveButtons : haveAuthors && hasScale && areProse && !links;
  }

  if (!rating) return passUnrated();
  if (!dated && isSummary(rating)) return false;
  const { unambiguous, bare, mustVary } = rating.notation;
  if (bare || mustVary || (links && !(unambiguous && haveAuthors && haveButtons))) return passUnrated();
  return dated || areProse;
}
