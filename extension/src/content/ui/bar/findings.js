import { make } from "../../../shared/elements.js";
import { formatNumber, t, tPlural } from "../../../shared/i18n.js";
import { createButtonRow } from "./button-row.js";

/** @import { BarState, Finding, Topic } from "../ui-types.js" */

/**
 * The server's headline, unless the shopper may not read its language and another reviewer says it in one that they do.
 * @param {Finding["mentions"]} mentions
 */
function headlineOf(mentions) {
  const known = [...navigator.languages, document.documentElement.lang].map((tag) => tag.split("-")[0]);
  return mentions.find(({ review }) => known.includes(review.score.language)) ?? mentions[0];
}

/**
 * @param {Finding} finding
 * @param {Topic | undefined} topic
 */
function entry({ polarity, safety, mentions }, topic) {
  const { quote, review } = headlineOf(mentions);
  const isChosen =
    topic?.kind === "finding" && topic.polarity === polarity && mentions.some((other) => other.quote === topic.quote);
  return {
    key: quote,
    attributes: { class: safety ? "finding safety" : "finding", "aria-pressed": String(isChosen), title: quote },
    content: [
      make("span", { class: "spoken" }, safety && t("pick_safety")),
      make(
        "span",
        { class: "quote", dir: "auto", lang: review.score.language },
        quote.replace(/(?<!\.)[.,;。、，]$/, ""),
      ),
      " ",
      make("span", { class: "count" }, tPlural("findingCount", mentions.length)),
      make("span", { class: "short-count", "aria-hidden": "true" }, formatNumber(mentions.length)),
    ],
  };
}

/**
 * "What goes wrong" and "What people like": each finding in one reviewer's words, and how many say the same.
 * @param {(topic: Topic) => void} onChoose
 */
export function createFindings(onChoose) {
  const sides = /** @type {const} */ (["negative", "positive"]).map((polarity) => ({
    polarity,
    row: createButtonRow({
      name: `side ${polarity}-side`,
      title: t(`findings_${polarity}`),
      onChoose: (/** @type {string} */ quote) => onChoose({ kind: "finding", polarity, quote }),
    }),
  }));
  const element = make("div", { class: "findings" }, ...sides.map(({ row }) => row.element));

  /** @param {BarState} state */
  function update({ findings, selection }) {
    element.hidden = findings.length === 0;
    for (const { polarity, row } of sides) {
      const own = findings.filter((finding) => finding.polarity === polarity);
      row.update(
        own.map((finding) => entry(finding, selection?.topic)),
        own.length > 0 ? "" : t(`findingsNone_${polarity}`),
      );
    }
  }

  return { element, update };
}
