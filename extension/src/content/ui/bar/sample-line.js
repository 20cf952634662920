import { formatNumber, formatPercent, t, tPlural } from "../../../shared/i18n.js";

/** @import { Sample } from "../../gather/gather-types.js" */

/** @param {number} stars */
const formatAverage = (stars) => formatNumber(stars, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/**
 * Says how far the reviews at hand stand for all the product's ratings.
 * @param {Sample | null} sample
 */
export function sampleLine(sample) {
  if (!sample) return "";
  const { count, filtered, rated, overall } = sample;
  const share = overall?.lowShare == null ? null : formatPercent(100 * overall.lowShare);
  if (filtered > 0) {
    const warning =
      filtered === count
        ? t("sampleFilteredAll")
        : t("sampleFilteredSome", formatNumber(filtered), formatNumber(count));
    if (!overall) return warning;
    return `${warning} ${share ? t("overallLow", share) : t("overallAverage", formatAverage(overall.average))}`;
  }
  if (!rated || !overall) return "";
  const average = formatAverage(rated.average);
  return share
    ? tPlural("sampleLow", rated.count, average, share)
    : tPlural("sampleAverage", rated.count, average, formatAverage(overall.average));
}
