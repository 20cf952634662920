/** @param {Item} item @param {string} selector */
function selectIn({ parts }, selector) {
  return [...parts.filter((part) => part.matches(selector)), ...tree.selectAll(parts.flatMap(tree.scopesOf), selector)];
}
