/**
 * Whether two looks at a page found the same reviews in the same elements and order.
 * @param {Finding | null} a
 * @param {Finding | null} b
 */
function sameFinding(a, b) {
  if (!a || !b) return a === b;
  const [these, those] = [a, b].map(({ lists }) => lists.flatMap(({ reviews }) => reviews));
  const fields = /** @type {const} */ (["element", "title", "text", "rating", "preview"]);
  return (
    a.product.title === b.product.title &&
    these.length === those.length &&
    these.every((review, i) => fields.every((field) => review[field] === those[i][field]))
  );
}
