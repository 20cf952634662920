// The page as one tree, with open shadow roots as part of their hosts.

/** @import { PageRoot } from "./find/find-types.js" */

/** @param {Node} node @returns {Element | null} */
export function parentOf(node) {
  return node.parentElement ?? /** @type {ShadowRoot | null} */ (node.parentNode)?.host ?? null;
}

/** @param {Element} element @returns {Node[]} */
export function childrenOf(element) {
  const nodes = [];
  for (let node = element.shadowRoot?.firstChild; node; node = node.nextSibling) nodes.push(node);
  for (let node = element.firstChild; node; node = node.nextSibling) if (!isOurs(node)) nodes.push(node);
  return nodes;
}

/** @param {Node} node @returns {Element[]} From the top of the page down to the node's parent. */
export function ancestorsOf(node) {
  const ancestors = [];
  for (let up = parentOf(node); up; up = parentOf(up)) ancestors.push(up);
  return ancestors.reverse();
}

/** @param {Node} outer @param {Node} inner */
export function contains(outer, inner) {
  /** @type {Node | null} */
  let node = inner;
  while (node && node !== outer) node = parentOf(node);
  return node !== null;
}

/**
 * The element's shadow root, if it has one, and the element.
 * @param {Element} element
 */
export function scopesOf(element) {
  return element.shadowRoot ? [element.shadowRoot, element] : [element];
}

/** @param {ParentNode[]} scopes @param {string} selector @returns {HTMLElement[]} */
export function selectAll(scopes, selector) {
  return scopes.flatMap((scope) => /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(selector)]));
}

/**
 * A node's text on one line.
 * @param {Node} node
 */
export function textOf(node) {
  const shadowText = /** @type {Element} */ (node).shadowRoot?.textContent ?? "";
  return `${shadowText}${node.textContent}`.replace(/\s+/g, " ").trim();
}

/**
 * An element's tag and first class, which it shares with its counterpart in other reviews. Later classes and long
 * numbers are left out, as they tend to encode a state or an id.
 * @param {Element} element
 */
export function nameOf(element) {
  const first = element.getAttribute("class")?.match(/\S+/)?.[0];
  return first ? `${element.localName}.${first.replace(/\d{3,}|[-_]\d+$/g, "")}` : element.localName;
}

/**
 * A document that was fetched and parsed has no window, and so no styles or boxes.
 * @param {Element} element
 */
export const hasLayout = (element) => element.ownerDocument.defaultView !== null;

/**
 * Without layout, this goes by what the markup hides.
 * @param {Element | ShadowRoot} node
 * @returns {boolean}
 */
export function isShown(node) {
  const HIDDEN = "[hidden], [style*='display:none'], [style*='display: none'], dialog:not([open]), noscript";
  const element = node instanceof ShadowRoot ? node.host : node;
  if (!hasLayout(element)) return element.closest(HIDDEN) === null;
  if (element.checkVisibility()) return true;
  const parent = parentOf(element);
  return parent !== null && getComputedStyle(element).display === "contents" && isShown(parent);
}

/**
 * Whether ReviewRank added the node to the page.
 * @param {Node} node
 */
export function isOurs(node) {
  return node.nodeName.startsWith("REVIEWRANK-");
}

/**
 * The document and the page's own open shadow roots, nested ones included.
 * @param {PageRoot} [root]
 * @returns {PageRoot[]}
 */
export function findRoots(root = document) {
  const roots = [root];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { shadowRoot } = /** @type {Element} */ (node);
    if (shadowRoot && !isOurs(node)) roots.push(...findRoots(shadowRoot));
  }
  return roots;
}
