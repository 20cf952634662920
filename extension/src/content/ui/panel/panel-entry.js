import { make } from "../../../shared/elements.js";
import { t } from "../../../shared/i18n.js";
import { createBadge } from "../badge/badge.js";
import { patternOf } from "../highlight-terms.js";
import * as reviewTraits from "../review-traits.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { PlainReview } from "../ui-types.js" */

/**
 * @param {string} text
 * @param {string[]} terms
 */
function withMarks(text, terms) {
  if (terms.length === 0) return [text];
  const pattern = patternOf(terms);
  const words = text.match(pattern) ?? [];
  return text.split(pattern).flatMap((part, i) => (i < words.length ? [part, make("mark", {}, words[i])] : part));
}

/**
 * One review in the panel: its badge, its stars and its words, as text.
 * @param {PlainReview} review
 * @param {Sort} sort
 * @param {string | null} feature Its words are marked.
 */
export function panelEntry(review, sort, feature) {
  const { title, text, rating } = review;
  const terms = feature === null ? [] : reviewTraits.wordsFor(review, feature);
  const badge = createBadge();
  badge.update(review, sort);
  const stars = rating === null ? null : Math.round(rating * 10) / 10;
  const element = make(
    "li",
    {},
    make(
      "div",
      { class: "entry-top" },
      make("div", {}, badge.host),
      stars !== null &&
        make("span", { class: "stars", role: "img", "aria-label": t("starsSpoken", stars) }, t("stars", stars)),
    ),
    // The review's language is not the interface's.
    title && make("h3", { dir: "auto", lang: "" }, ...withMarks(title, terms)),
    text && make("p", { dir: "auto", lang: "" }, ...withMarks(text, terms)),
  );
  return {
    element,
    visit() {
      element.classList.add("visited");
      element.scrollIntoView({ block: "start", behavior: "instant" });
      badge.focus();
    },
  };
}
