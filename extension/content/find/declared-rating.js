/**
 * A schema.org rating, out of five. Its value is meant to be a number, but may be "4,5", "4/5" or "80%".
 * @param {unknown} ratingValue
 * @param {unknown} bestRating
 */
function readDeclaredRating(ratingValue, bestRating) {
  const written = String(ratingValue).trim();
  const value = Number.parseFloat(written.replace(",", "."));
  const best = written.endsWith("%") ? 100 : Number.parseFloat(String(bestRating)) || (value > 10 ? 100 : undefined);
  return ratings.outOfFive(readRatingText(written) ?? { value, best });
}
