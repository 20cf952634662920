import { formatList, t, tNamed, tPlural } from "../../../shared/i18n.js";

/** @import { ScoredReview } from "../../../shared/api.js" */

const MOST_NAMED = 3;

/** @param {ScoredReview["features"]} features */
function covers(features) {
  const names = features.slice(0, MOST_NAMED).map(({ name }) => name);
  if (names.length === 1) return t("reasonMentions", names[0]);
  if (features.length > MOST_NAMED) names.push(tPlural("reasonMoreFeatures", features.length - MOST_NAMED));
  return t("reasonCovers", formatList(names));
}

/**
 * A review's reasons in the interface's language. One that is newer than this extension stays in the server's English.
 * @param {ScoredReview} score
 */
export function reasonsOf({ reason_codes, reasons, features }) {
  return reason_codes.map((code, i) => (code === "features" ? covers(features) : tNamed("reason", code) || reasons[i]));
}
