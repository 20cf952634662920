import * as stats from "../stats.js";
import * as prose from "../text/prose.js";
import * as wording from "../text/wording.js";
import { areSigned, mayHaveAuthors } from "./bylines.js";
import { haveCssOnlyRating } from "./css-rating.js";
import { selectIn } from "./item-queries.js";
import * as listings from "./listings.js";
import { isNamedReview } from "./probes.js";
import * as signals from "./signals.js";
import * as threads from "./threads.js";
import { startAlike, userWrittenItems } from "./user-written.js";

/** @import { Item, Line, PageContext, RatingColumn, ReadItem, ExtractionRules } from "./structure-types.js" */

/**
 * Whether the items of a list that the page calls reviews are indeed that. They may lack a rating and a date, but
 * summaries, guidelines, questions and teasers stand under the same headings.
 * @param {Item[]} sample
 * @param {ExtractionRules} rules
 * @param {PageContext} page
 * @param {Element} first The list's first item, which the sample may lack.
 */
export function areLabelledReviews(sample, { template, rating }, page, first) {
  const LONGEST_NAME = 32;
  const items = userWrittenItems(sample, template);
  if (items.length < Math.min(2, sample.length) || startAlike(items)) return false;

  const label = page.labelOf(first);
  // A title may well ask "Why so flimsy?", but nobody gives stars to a question.
  const areRatedReviews =
    label.topic === "reviews" && rating !== null && !rating.notation.bare && !rating.notation.mustVary;
  if (areRatedReviews ? threads.shareAsking(items, template) >= 0.75 : threads.areQuestions(items, template))
    return false;

  const dated = signals.areDated(items);
  const priced = signals.arePriced(items);
  const links = listings.leadingLinks(items, template);
  if (threads.areComments(items) && !(rating && page.isProduct())) return false;
  const mayGivePricePaid = areRatedReviews && label.isOfCustomers && dated && !listings.areOffers(items);
  if (links && ((priced && !mayGivePricePaid) || listings.areTeasers(items, links))) return false;

  const haveAuthors = mayHaveAuthors(items, template);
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

  /** Code, essays and plans are reviewed too. It takes something that is sold or rated, or a second sign. */
  function hasSubject() {
    const signs = [label.topic === "reviews", label.names.reviews, threads.callThemselvesReviews(items)];
    const isHeaded = label.isOfCustomers || (label.isDirect && !links);
    return isHeaded || signs.filter(Boolean).length > 1 || page.isProduct() || page.isBusiness();
  }

  /** Without a clear rating, the items need a date, a signature or a review's class, and no sign of an article or a thread. */
  function passUnrated() {
    if (priced || page.isArticle() || label.topic === "comments" || label.topic === "none") return false;
    if (threads.areNested(items, template) && !(label.isDirect && page.isProduct())) return false;
    if (threads.arePosts(items) || (label.names.comments && !page.isProduct())) return false;
    if (!hasSubject()) return false;
    if (stats.share(items, ({ body }) => body.some(({ kind }) => kind === template.body.kind)) < 0.6) return false;
    const areByCustomers = haveAuthors && (label.isOfCustomers || threads.callThemselvesReviews(items));
    if (!rating && !haveButtons && !areByCustomers && (links || stats.share(items, linksToArticle) > 0.5)) return false;
    const hasScale = rating !== null || haveCssOnlyRating(items);
    if (dated) return haveAuthors || hasScale || haveButtons || (label.isDirect && page.isProduct());
    const areNamedSo = label.isDirect && page.isProduct() && items.every(({ parts }) => isNamedReview(parts[0]));
    if (areNamedSo && areProse && !links) return true;
    const isVouchedFor = label.isDirect || threads.callThemselvesReviews(items);
    return haveAuthors && areProse && !links && (hasScale || (isVouchedFor && areSigned(items, template)));
  }

  if (items.length === 1) return haveAuthors && (dated || rating !== null) && !priced && !threads.isInForm(items[0]);
  if (!rating) return passUnrated();
  if (!dated && isSummary(rating)) return false;
  const { unambiguous, bare, mustVary } = rating.notation;
  if (bare || mustVary || (links && !(unambiguous && haveAuthors && (haveButtons || label.isOfCustomers))))
    return passUnrated();
  return dated || areProse;
}
