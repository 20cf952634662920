/**
 * The page's own open shadow roots, nested ones included.
 * @param {PageRoot} [root]
 * @returns {ShadowRoot[]}
 */
function findRoots(root = document) {
  const roots = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { shadowRoot } = /** @type {Element} */ (node);
    if (shadowRoot && !shadowRoot.host.localName.startsWith("reviewrank-")) {
      roots.push(shadowRoot, ...findRoots(shadowRoot));
    }
  }
  return roots;
}
