import * as stats from "./stats.js";
import { topicsIn } from "./text/topics.js";
import * as wording from "./text/wording.js";

/** @import { Card } from "./find-types.js" */

/**
 * Whether what a layer has found is a product's Q&A, which widgets build from their reviews' markup, schema.org's too.
 * @param {Card[]} cards
 */
export function areQuestionsAndAnswers(cards) {
  if (cards.some(({ rating }) => rating !== null)) return false;
  /** @param {Card} card */
  function isNamedSo({ element }) {
    const names = [element, element.parentElement].map((box) => `${box?.getAttribute("class")} ${box?.id}`);
    return topicsIn(names.join(" ")).questions;
  }
  const asks = (/** @type {Card} */ { title, text }) => wording.isQuestion(title ?? "") || wording.isQuestion(text);
  return stats.share(cards, (card) => asks(card) || isNamedSo(card)) > 0.5;
}
