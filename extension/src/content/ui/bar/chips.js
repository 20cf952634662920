import { make } from "../../../shared/elements.js";
import { t, tPlural } from "../../../shared/i18n.js";
import { createButtonRow } from "./button-row.js";

/** @import { RankReply } from "../../../shared/api.js" */
/** @import { BarState } from "../ui-types.js" */

/**
 * "What reviewers say": a chip for each feature, with the reviews for and against it.
 * @param {(feature: string) => void} onChoose
 */
export function createChips(onChoose) {
  /** With fewer mentions, a bar would look like a consensus. */
  const BAR_FROM = 5;
  const row = createButtonRow({ name: "chips", title: t("chipsTitle"), onChoose });

  /** @param {RankReply["features"][number]} feature */
  function polarityBar({ reviews, positive, negative }) {
    const parts = Object.entries({ positive, neutral: reviews - positive - negative, negative })
      .filter(([, count]) => count > 0)
      .map(([polarity, count]) => {
        const part = make("span", { class: polarity });
        part.style.flexGrow = String(count);
        return part;
      });
    return make("span", { class: "split" }, ...parts);
  }

  /** @param {RankReply["features"][number]} feature */
  function countsOf(feature) {
    const { reviews, positive, negative } = feature;
    return make(
      "span",
      { class: "tallies", "aria-hidden": "true" },
      positive > 0 && make("b", { class: "positive" }, `+${positive}`),
      reviews >= BAR_FROM && polarityBar(feature),
      negative > 0 && make("b", { class: "negative" }, `−${negative}`),
      positive + negative === 0 && make("span", { class: "muted" }, String(reviews)),
    );
  }

  /** @param {BarState} state */
  function update({ features, chosen, ranked }) {
    const entries = features
      .toSorted((a, b) => b.reviews - a.reviews)
      .map((feature) => {
        const { name, reviews, positive, negative } = feature;
        const counts = tPlural("chipCounts", reviews, positive, negative);
        return {
          key: name,
          attributes: { class: "chip", "aria-pressed": String(name === chosen), title: counts },
          content: [
            make("span", { class: "name" }, name),
            countsOf(feature),
            make("span", { class: "spoken" }, counts),
          ],
        };
      });
    row.update(entries, tPlural("chipsScope", ranked.length));
  }

  return { ...row, update };
}
