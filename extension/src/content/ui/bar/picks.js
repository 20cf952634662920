import { make } from "../../../shared/elements.js";
import { t, tPlural } from "../../../shared/i18n.js";
import { createButtonRow } from "./button-row.js";

/** @import { BarState, ReviewPick } from "../ui-types.js" */

/**
 * "Start with these": a card for each pick, which leads to its review.
 * @param {(element: HTMLElement) => void} onChoose
 */
export function createPicks(onChoose) {
  /** All but the opening words. The style cuts those to two lines where the card is narrow. */
  const REST = /(?<=^.{140}\S{0,20})\s.*/su;
  const row = createButtonRow({ name: "picks", title: t("picksTitle"), onChoose });

  /**
   * @param {ReviewPick} pick
   * @param {number} place
   */
  function reasonFor({ why, adds }, place) {
    if (why !== "coverage") return t(`pick_${why}`);
    if (adds.length === 0) return t("pickUseful");
    return tPlural(place === 0 ? "pickCovers" : "pickAdds", adds.length, adds[0]);
  }

  /**
   * @param {ReviewPick} pick
   * @param {number} place
   */
  function entry(pick, place) {
    const { element, text, rating } = pick.review;
    // Some shops make the title from the opening words.
    const title = text.startsWith(pick.review.title?.replace(/[.…]+$/, "") ?? "") ? null : pick.review.title;
    const stars = rating !== null && make("span", { class: "muted" }, t("stars", Math.round(rating * 10) / 10));
    return {
      key: element,
      attributes: { class: `pick ${pick.why}` },
      content: [
        make("span", { class: "why" }, make("span", {}, reasonFor(pick, place)), " ", stars),
        make("span", { class: "excerpt" }, title && make("b", {}, title), " ", text.slice(0, 200).replace(REST, "…")),
      ],
    };
  }

  return { ...row, update: (/** @type {BarState} */ { picks }) => row.update(picks.map(entry), "") };
}
