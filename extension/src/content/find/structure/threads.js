// Signs that the items of a list are questions, answers or comments.

import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as topics from "../text/topics.js";
import * as wording from "../text/wording.js";
import { selectIn } from "./item-queries.js";
import { linesOf } from "./lines.js";
import { precedingElements } from "./preceding-elements.js";
import * as signals from "./signals.js";

/** @import { Line, ReadItem, Template } from "./structure-types.js" */

const DECLARED = "[itemtype$='/Comment'], [itemtype$='/Question'], [itemtype$='/Answer']";
const QUESTION_MARKER = /^Q[:.]( |$)/;
/** People often leave the question mark out. */
const ASKS =
  /^((is|are|does|do|can|will|would) (it|this|these|they|my|i|you)|(where|when|how|what) (is|are|do|does|can|long|many|much)) [^.!]*$/i;
const IN_A_POST = /^(quote|zitieren|citer|citar|цитировать)$|^(posts|messages|beiträge|mensajes|joined):/i;
const POST_NUMBER_OR_SUBJECT = /^#\d+$|^(Re|RE|AW): /;

/** @param {ReadItem[]} items */
export function areComments(items) {
  const isPost = (/** @type {ReadItem} */ item) =>
    selectIn(item, DECLARED).length > 0 || item.others.some(({ text }) => POST_NUMBER_OR_SUBJECT.test(text));
  return stats.share(items, isPost) > 0.5;
}

/**
 * Whether the items are a forum's posts, with a button to quote them or their author's count of posts.
 * @param {ReadItem[]} items
 */
export const arePosts = (items) => signals.mostHave(items, ({ text }) => IN_A_POST.test(text));

/** @param {ReadItem[]} items */
export const callThemselvesReviews = (items) => signals.mostHave(items, ({ text }) => topics.callsItselfReview(text));

/**
 * Whether an item is the form for writing a review, whose empty stars may pass for a rating.
 * @param {ReadItem} item
 */
export const isInForm = (item) => selectIn(item, "textarea").length > 0;

/** @param {ReadItem[]} items @param {Template} template */
export function shareAsking(items, { isBoilerplate }) {
  const asks = (/** @type {Line} */ line) =>
    QUESTION_MARKER.test(line.text) ||
    (!isBoilerplate(line) && (wording.isQuestion(line.text) || ASKS.test(line.text)));
  // What is asked below the body is asked by the shop: "Was Ada's review helpful?"
  const upToBody = (/** @type {ReadItem} */ { lines, body }) =>
    body.length > 0 ? lines.slice(0, lines.indexOf(body[body.length - 1]) + 1) : lines;
  return stats.share(items, (item) => upToBody(item).some(asks));
}

/**
 * Whether the items are questions, or answers in several lists that each come under a question.
 * @param {ReadItem[]} items
 * @param {Template} template
 */
export function areQuestions(items, template) {
  if (shareAsking(items, template) >= 0.4) return true;
  if (signals.mostHave(items, ({ text }) => topics.callsItselfQuestion(text))) return true;
  const lists = [...Map.groupBy(items, ({ parts }) => parts[0].parentNode).values()];
  const questions = lists.map(([{ parts }]) =>
    precedingElements(parts[0], 3)
      .filter((element) => element.textContent.length < 2000)
      .flatMap((element) => linesOf([element]))
      .find(({ text }) => text.length > 15 && wording.isQuestion(text)),
  );
  return new Set(questions.flatMap((line) => line?.text ?? [])).size > Math.max(1, lists.length / 2);
}

/**
 * Whether some item holds another with the same markup, as in a thread of replies.
 * @param {ReadItem[]} items
 * @param {Template} template
 */
export function areNested(items, { body }) {
  const isInner = (/** @type {Line} */ { kind, depth }) => kind === body.kind && depth > body.depth;
  return items.some(({ others }) => others.some(isInner) && others.filter(({ text }) => isDate(text)).length > 1);
}
