import { t, tPlural } from "../../shared/i18n.js";
import * as reviewTraits from "./review-traits.js";

/** @import { Marks, PlainReview, Selection, Summary, Topic } from "./ui-types.js" */

/**
 * @param {Topic} topic
 * @param {Summary} summary
 * @returns {[PlainReview, Marks][]}
 */
function marksFor(topic, { reviews, findings }) {
  if (topic.kind === "finding") {
    // More reviews may give a finding another headline, so it is known by any of its quotes.
    const finding = findings.find(
      ({ polarity, mentions }) => polarity === topic.polarity && mentions.some(({ quote }) => quote === topic.quote),
    );
    return finding?.mentions.map(({ review, quote }) => [review, { quote }]) ?? [];
  }
  return reviews.flatMap((review) => {
    if (topic.kind === "question") return review.score?.answer ? [[review, { quote: review.score.answer }]] : [];
    const found = reviewTraits.mention(review, topic.name);
    // A feature that is only implied has no terms.
    return found ? [[review, found.terms.length > 0 ? { terms: found.terms } : { quote: found.quote }]] : [];
  });
}

/**
 * The reviews that speak of a topic, and their words for it. A finding or a feature that none mentions is gone.
 * @param {Topic | null} topic
 * @param {Summary} summary
 * @returns {Selection | null}
 */
export function selectTopic(topic, summary) {
  if (!topic) return null;
  const marks = new Map(marksFor(topic, summary));
  return marks.size > 0 || topic.kind === "question" ? { topic, marks } : null;
}

/**
 * Two topics may be one finding, known by different quotes.
 * @param {Selection} a
 * @param {Selection} b
 */
export function isSameSelection(a, b) {
  /** @param {Selection} selection */
  const describe = ({ topic, marks }) => JSON.stringify([{ ...topic, quote: "" }, ...marks.values()]);
  return describe(a) === describe(b);
}

/**
 * The sentence that says what is showing. It never repeats the question, since the shop's scripts can read it.
 * @param {Selection} selection
 */
export function describeSelection({ topic, marks }) {
  if (topic.kind === "feature") return tPlural("filtered", marks.size, topic.name);
  if (topic.kind === "finding") return tPlural("filteredByFinding", marks.size);
  return marks.size > 0 ? tPlural("answered", marks.size) : t("answeredByNone");
}
