/**
 * The document and the page's own open shadow roots, nested ones included.
 * @param {PageRoot} [root]
 * @returns {PageRoot[]}
 */
function findRoots(root = document) {
  const roots = [root];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { shadowRoot } = /** @type {Element} */ (node);
    if (shadowRoot && !isOurs(node)) roots.push(...findRoots(shadowRoot));
  }
  return roots;
}
