import { make } from "../../../shared/elements.js";
import { t } from "../../../shared/i18n.js";
import * as reviewTraits from "../review-traits.js";
import { noticesOf } from "./notices.js";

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
    make("span", {}, t("scoreMeaning", Math.min(score, 99))),
    make("span", { class: "meter" }, fill),
  );
}

/** @param {ScoredReview["features"][number]} feature */
function featureTag({ name, polarity }) {
  return make(
    "li",
    { class: `tag ${polarity}` },
    polarity !== "neutral" && make("b", { "aria-hidden": "true" }, polarity === "positive" ? "+" : "−"),
    name,
    make("span", { class: "spoken" }, `: ${t(`polarity_${polarity}`)}`),
  );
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
      : verdictRow("methodGain", t(helpful ? "verdictHelpful" : unhelpful), t("gainFigure", gain.toFixed(2)))),
    ...verdictRow(
      "methodInfoRank",
      t(reviewTraits.isPoorPreview(review) ? "verdictUnseen" : `verdict_${category}`),
      t("informationFigure", Math.floor(information), t(`polarity_${polarity}`)),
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
  const reasons = unseen ? [] : review.score.reasons;
  return [
    headline(helpfulness),
    ...noticesOf(review).map((key) => make("p", { class: "explained" }, make("b", {}, `${t(key)}. `), t(`${key}Help`))),
    reasons.length > 0 &&
      section("detailsReasons", make("ul", { class: "reasons" }, ...reasons.map((reason) => make("li", {}, reason)))),
    features.length > 0 && section("detailsFeatures", make("ul", { class: "tags" }, ...features.map(featureTag))),
    section("detailsVerdicts", verdicts(review)),
    make("p", { class: "footnote" }, t("notGenuineness")),
  ].filter((part) => part !== false);
}
