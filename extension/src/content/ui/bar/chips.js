import { make, makeButton } from "../../../shared/elements.js";
import { formatNumber, t, tPlural } from "../../../shared/i18n.js";
import { createButtonRow } from "./button-row.js";

/** @import { RankReply } from "../../../shared/api.js" */
/** @import { BarState, Topic } from "../ui-types.js" */

/**
 * "What reviewers say": a chip for each feature, with the reviews for and against it. The findings say more, so
 * where there are any the chips wait behind `toggle`.
 * @param {(topic: Topic) => void} onChoose
 */
export function createChips(onChoose) {
  /** With fewer mentions, a bar would look like a consensus. */
  const BAR_FROM = 5;
  const row = createButtonRow({
    name: "chips",
    title: t("chipsTitle"),
    onChoose: (/** @type {string} */ name) => onChoose({ kind: "feature", name }),
  });
  const toggle = makeButton({ class: "link chips-toggle" }, () => {
    isWanted = toggle.ariaExpanded !== "true";
    show(isWanted);
  });
  /** @type {boolean | undefined} Whether the shopper has opened or closed them. */
  let isWanted;

  /** @param {boolean} isOpen */
  function show(isOpen) {
    toggle.ariaExpanded = String(isOpen);
    row.element.hidden = !isOpen;
  }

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
      positive > 0 && make("b", { class: "positive" }, `+${formatNumber(positive)}`),
      reviews >= BAR_FROM && polarityBar(feature),
      negative > 0 && make("b", { class: "negative" }, `−${formatNumber(negative)}`),
      positive + negative === 0 && make("span", { class: "muted" }, formatNumber(reviews)),
    );
  }

  /** @param {BarState} state */
  function update({ features, findings, selection, ranked }) {
    const chosen = selection?.topic.kind === "feature" ? selection.topic.name : null;
    const entries = features
      .toSorted((a, b) => b.reviews - a.reviews)
      .map((feature) => {
        const { name, reviews, positive, negative } = feature;
        const counts = tPlural("chipCounts", reviews, formatNumber(positive), formatNumber(negative));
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
    toggle.hidden = features.length === 0;
    toggle.textContent = tPlural("chipsToggle", features.length);
    show(features.length > 0 && (isWanted ?? (findings.length === 0 || chosen !== null)));
  }

  return { element: row.element, toggle, update };
}
