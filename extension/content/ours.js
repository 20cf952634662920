/**
 * Whether ReviewRank added the node to the page.
 * @param {Node} node
 */
function isOurs(node) {
  return node.nodeName.startsWith("REVIEWRANK-");
}
