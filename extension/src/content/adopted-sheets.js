/**
 * A root's live list of constructed style sheets.
 * @param {Document | ShadowRoot} root
 */
export function adoptedSheets(root) {
  // Firefox 140 lets a content script reach the list only through the page's own view of the root.
  return (root.wrappedJSObject ?? root).adoptedStyleSheets;
}
