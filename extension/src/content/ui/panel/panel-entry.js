import { make } from "../../../shared/elements.js";
import { formatNumber, t } from "../../../shared/i18n.js";
import { createBadge } from "../badge/badge.js";
import { findMarks } from "../find-marks.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { Marks, PlainReview } from "../ui-types.js" */

/**
 * @param {string} text
 * @param {Marks | undefined} marks
 */
function withMarks(text, marks) {
  const edges = [0, ...(marks ? findMarks(text, marks).flat() : [])];
  return edges
    .map((edge, i) => text.slice(edge, edges[i + 1]))
    .map((part, i) => (i % 2 ? make("mark", {}, part) : part));
}

/**
 * One review in the panel: its badge, stars, date and words, as text.
 * @param {PlainReview} review
 * @param {Sort} sort
 * @param {Marks | undefined} marks
 * @param {boolean} isElsewhere
 */
export function panelEntry(review, sort, marks, isElsewhere) {
  const { title, text, rating, date } = review;
  const source = [
    date && make("bdi", {}, date),
    date && isElsewhere ? " · " : null,
    isElsewhere && t("fromAnotherPage"),
  ];
  const lang = review.score?.language ?? "";
  const badge = createBadge();
  badge.update(review, sort);
  const stars = rating === null ? null : formatNumber(rating);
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
    title && make("h3", { dir: "auto", lang }, ...withMarks(title, marks)),
    text && make("p", { dir: "auto", lang }, ...withMarks(text, marks)),
    source.some(Boolean) && make("div", { class: "source muted" }, ...source.map((part) => part || null)),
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
