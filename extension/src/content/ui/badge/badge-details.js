import { make } from "../../../shared/elements.js";
import { formatList, formatNumber, formatPercent, t } from "../../../shared/i18n.js";
import * as reviewTraits from "../review-traits.js";
import { noticesOf } from "./notices.js";
import { reasonsOf } from "./reasons.js";

/** @import { ScoredReview } from "../../../shared/api.js" */
/** @import { PlainReview, Ranked } from "../ui-types.js" */

/**
 * @param {string} key
 * @param {HTMLElement} content
 */
function section(key, content) {
  return make("div", { class: "section" }, make("div", { class: "label" }, t(key)), content);
}

/** @param {number} helpfulness */
function headline(helpfulness) {
  const score = Math.round(helpfulness);
  const fill = make("span", {});
  fill.style.width = `${score}%`;
  return make(
    "div",
    { class: "headline" },
    make("span", { class: "figure" }, String(score)),
    make("span", {}, t("scoreMeaning", formatPercent(Math.min(score, 99)))),
    make("span", { class: "meter" }, fill),
  );
}

/**
 * Each feature with its sign and the clause behind it, the drawbacks first. Those that share a clause share a line.
 * @param {ScoredReview} score
 */
function featureList({ features, language }) {
  const SIGNS = { negative: "−", positive: "+", neutral: "·" };
  const lines = Object.entries(SIGNS).flatMap(([polarity, sign]) => {
    const signed = features.filter((feature) => feature.polarity === polarity);
    return [...Map.groupBy(signed, ({ quote }) => quote)].map(([quote, sharing]) =>
      make(
        "li",
        {},
        make("b", { class: polarity, "aria-hidden": "true" }, sign),
        make(
          "span",
          {},
          make("b", { class: polarity }, formatList(sharing.map(({ name }) => name))),
          make("span", { class: "spoken" }, `: ${t(`polarity_${polarity}`)}`),
          " ",
          make("q", { dir: "auto", lang: language }, quote),
        ),
      ),
    );
  });
  return make("ul", { class: "features" }, ...lines);
}

/**
 * @param {string} method
 * @param {string} verdict
 * @param {string} figure
 */
function verdictRow(method, verdict, figure) {
  return [
    make("dt", {}, t(method), make("small", {}, t(`${method}Authors`))),
    make("dd", {}, verdict, make("small", {}, figure)),
  ];
}

/** @param {Ranked<PlainReview>} review */
function verdicts(review) {
  const { gain, helpful, information, category, polarity } = review.score;
  const unhelpful = review.preview ? "verdictUnseen" : "verdictUnhelpful";
  return make(
    "dl",
    {},
    ...(gain === null
      ? verdictRow("methodGain", t("verdictEnglishOnly"), "")
      : verdictRow(
          "methodGain",
          t(helpful ? "verdictHelpful" : unhelpful),
          t("gainFigure", formatNumber(gain, { minimumFractionDigits: 2, maximumFractionDigits: 2 })),
        )),
    ...verdictRow(
      "methodInfoRank",
      t(reviewTraits.isPoorPreview(review) ? "verdictUnseen" : `verdict_${category}`),
      t(`informationFigure_${polarity}`, formatPercent(Math.floor(information))),
    ),
  );
}

/**
 * What a badge opens to: the score's meaning, the reasons, the features and the two papers' verdicts.
 * @param {Ranked<PlainReview>} review
 */
export function badgeDetails(review) {
  const { helpfulness, features } = review.score;
  const unseen = review.preview && reviewTraits.has(review, "no-details");
  const reasons = unseen ? [] : reasonsOf(review.score);
  return [
    headline(helpfulness),
    ...noticesOf(review).map((key) =>
      make("p", { class: "explained" }, make("b", {}, t("sentence", t(key))), " ", t(`${key}Help`)),
    ),
    reasons.length > 0 &&
      section("detailsReasons", make("ul", { class: "reasons" }, ...reasons.map((reason) => make("li", {}, reason)))),
    features.length > 0 && section("detailsFeatures", featureList(review.score)),
    section("detailsVerdicts", verdicts(review)),
    make("p", { class: "footnote" }, t("notGenuineness")),
  ].filter((part) => part !== false);
}
