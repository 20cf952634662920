import { make } from "../../../shared/elements.js";
import { formatNumber, t, tPlural } from "../../../shared/i18n.js";
import { contentOf } from "../../review-identity.js";
import { createButtonRow } from "./button-row.js";

/** @import { BarState, PlainReview, ReviewPick } from "../ui-types.js" */

/**
 * "Start with these": a button for each pick, which leads to its review.
 * @param {(review: PlainReview) => void} onChoose
 */
export function createPicks(onChoose) {
  /** All but the opening words. */
  const REST = /(?<=^.{140}\S{0,20})\s.*/su;
  /** @type {Map<string, PlainReview>} */
  let reviews = new Map();
  const row = createButtonRow({
    name: "picks",
    title: t("picksTitle"),
    onChoose: (/** @type {string} */ key) => onChoose(/** @type {PlainReview} */ (reviews.get(key))),
  });

  /**
   * @param {ReviewPick} pick
   * @param {boolean} isFirst Of those picked for what they cover.
   */
  function reasonFor({ why, adds = [] }, isFirst) {
    if (why !== "coverage") return t(`pick_${why}`);
    if (adds.length === 0) return t("pickUseful");
    if (adds.length === 1) return t(isFirst ? "pickCoversFeature" : "pickAddsFeature", adds[0]);
    return tPlural(isFirst ? "pickCovers" : "pickAdds", adds.length);
  }

  /** @param {ReviewPick} pick */
  function excerptOf({ review: { title, text }, quote }) {
    // Some shops make the title from the opening words.
    const hasOwnTitle = title && !text.startsWith(title.replace(/[.…]+$/, ""));
    return quote ?? (hasOwnTitle ? `${title} · ${text}` : text).slice(0, 200).replace(REST, "…").replace(/ · $/, "");
  }

  /** @param {BarState} state */
  function update({ picks }) {
    const firstCovering = picks.find(({ why }) => why === "coverage");
    const entries = picks.map((pick) => {
      const { rating, score } = pick.review;
      const stars = rating !== null && make("span", { class: "muted" }, t("stars", formatNumber(rating)));
      const excerpt = excerptOf(pick);
      return {
        key: contentOf(pick.review),
        attributes: { class: `pick ${pick.why}`, title: excerpt },
        content: [
          make("span", { class: "why" }, make("span", {}, reasonFor(pick, pick === firstCovering)), " ", stars),
          make("span", { class: "excerpt spoken", lang: score.language }, excerpt),
        ],
      };
    });
    reviews = new Map(picks.toReversed().map(({ review }) => [contentOf(review), review]));
    row.update(entries);
    row.element.hidden = picks.length === 0;
  }

  return { element: row.element, update };
}
