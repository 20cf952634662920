import * as tally from "../stats.js";
import * as prose from "../text/prose.js";
import * as wording from "../text/wording.js";
import { haveMuteScale } from "./css-rating.js";
import { selectIn } from "./item-queries.js";
import * as listings from "./listings.js";
import * as signs from "./signals.js";
import * as threads from "./threads.js";
import { writtenItems } from "./user-written.js";

/** @import { Item, Line, PageContext, RatingColumn, ReadItem, Reading } from "./structure-types.js" */

/**
 * Whether the items of a list that the page calls reviews are indeed that. They may lack a rating or a date, but
 * summaries, guidelines, questions and teasers stand under the same headings.
 * @param {Item[]} sample
 * @param {Reading} reading
 * @param {PageContext} page
 */
export function areLabelledReviews(sample, { template, rating }, page) {
  const LONGEST_BYLINE = 60;
  const LONGEST_NAME = 32;
  const LONGEST_BARE_DATE = 18;
  const items = writtenItems(sample, template);
  if (items.length < 2 || threads.areQuestions(items, template)) return false;

  const [first] = items[0].parts;
  const dated = signs.areDated(items);
  const priced = signs.arePriced(items);
  const links = listings.leadingLinks(items, template);
  if (threads.areComments(items) && !(rating && page.isProduct())) return false;
  if (links && (priced || listings.areTeasers(items, links))) return false;

  /** @param {Line} line */
  const isOwnField = (line) =>
    line.text.length < LONGEST_BYLINE && line.place !== template.title?.place && !template.isStock(line);
  /** @param {Line} line */
  const mayHoldName = (line) =>
    wording.isDate(line.text)
      ? line.text.length > LONGEST_BARE_DATE
      : template.weigh(line) > 0 || wording.isName(line.text);
  const signed = signs.mostHave(items, (line) => isOwnField(line) && mayHoldName(line));
  const haveButtons = tally.share(items, (item) => selectIn(item, "button, [role=button]").length > 0) > 0.5;
  const areProse = tally.share(items, ({ text }) => wording.isProse(text)) >= 0.4;

  /** @param {RatingColumn} rating The bars of a summary count down, and products show an average and a count. */
  function isSummary(rating) {
    const { marks } = rating;
    if (marks.length > 2 && marks.every(({ value }, i) => value === 5 - i)) return true;
    const areWhole = marks.every(({ value }) => Number.isInteger(value));
    if (listings.areAverages(items, rating)) return Boolean(links) || priced || !signed || !areWhole;
    return !areWhole && (Boolean(links) || !signed);
  }

  /** @param {ReadItem} item A teaser leads on through "Read the article", or a picture that is no one's portrait. */
  function leadsOn(item) {
    const linked = item.others.filter(({ link }) => link);
    const profiles = linked
      .filter((line) => line.text.length < LONGEST_NAME)
      .map(({ link }) => link?.getAttribute("href"));
    const pictures = selectIn(item, "a[href] img").map((picture) => picture.closest("a")?.getAttribute("href"));
    const invites = (/** @type {Line} */ line) => template.isStock(line) && prose.LABEL.test(line.text);
    return linked.some(invites) || (pictures.length > 0 && !pictures.some((target) => profiles.includes(target)));
  }

  /** With no plain rating, it takes a date or a name, and nothing that speaks of an article or a thread. */
  function passUnrated() {
    if (priced || page.isArticle() || threads.areNested(items, template) || page.labels.headComments(first))
      return false;
    if (page.labels.nameComments(first) && !page.isProduct()) return false;
    if (tally.share(items, ({ body }) => body.some(({ kind }) => kind === template.body.kind)) < 0.6) return false;
    if (!rating && !haveButtons && (links || tally.share(items, leadsOn) > 0.5)) return false;
    const hasScale = rating !== null || haveMuteScale(items);
    return dated ? signed || hasScale || haveButtons : signed && hasScale && areProse && !links;
  }

  if (!rating) return passUnrated();
  if (!dated && isSummary(rating)) return false;
  const { sure, bare, mustVary } = rating.notation;
  if (bare || mustVary || (links && !(sure && signed && haveButtons))) return passUnrated();
  return dated || areProse;
}
