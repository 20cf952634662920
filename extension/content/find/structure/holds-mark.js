/** @param {Item} item @param {RatingMark} mark */
function holdsMark({ parts }, { element }) {
  return parts.some((part) => tree.holds(part, element));
}
