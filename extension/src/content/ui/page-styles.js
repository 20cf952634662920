// The few styles that apply to the shop's own elements. They select by attribute, since frameworks wipe classes.

import { adoptedSheets } from "./adopted-sheets.js";

/** @import { PageStyle } from "./ui-types.js" */

// ":not(#a#b)" only adds specificity, so that a shop's own important rule does not win.
const STYLE = `
    [data-reviewrank-hidden]:not(#a#b) { display: none !important; }
    [data-reviewrank-lowered] > :not(reviewrank-badge) { margin-top: 34px !important; }
    ::highlight(reviewrank) { background-color: #ffe27a; color: #1b1b1b; }`;

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {Set<Document | ShadowRoot>} */
const roots = new Set();
/** @type {Map<PageStyle, Set<Element>>} */
const marked = new Map();
/** @type {Set<number>} The heights that have a rule. An inline style would be the shop's to overwrite. */
const heightsWithRules = new Set();

/**
 * Adds the style sheet to an element's root, which may be a widget's shadow root.
 * @param {Element} element
 */
export function attach(element) {
  if (!element.isConnected) return;
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
  }
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  if (!adoptedSheets(root).includes(sheet)) adoptedSheets(root).push(sheet);
  roots.add(root);
}

/**
 * @param {PageStyle} mark
 * @param {Element[]} elements These get the attribute, and all others lose it.
 * @param {(element: Element) => string} [valueFor]
 */
export function set(mark, elements, valueFor = () => "") {
  const attribute = `data-reviewrank-${mark}`;
  const wanted = new Set(elements);
  for (const element of marked.get(mark)?.difference(wanted) ?? []) element.removeAttribute(attribute);
  for (const element of wanted) {
    if (element.hasAttribute(attribute)) continue;
    attach(element);
    element.setAttribute(attribute, valueFor(element));
  }
  marked.set(mark, wanted);
}

/**
 * Gives these boxes a `min-height` in pixels, and takes ours off all others.
 * @param {Map<Element, number>} heights
 */
export function grow(heights) {
  set("grown", []);
  set("grown", [...heights.keys()], (box) => String(heights.get(box)));
  for (const height of new Set(heights.values()).difference(heightsWithRules)) {
    sheet?.insertRule(`[data-reviewrank-grown="${height}"] { min-height: ${height}px !important; }`);
    heightsWithRules.add(height);
  }
}

export function clear() {
  for (const mark of marked.keys()) set(mark, []);
  for (const sheets of [...roots].map(adoptedSheets)) {
    const index = sheet ? sheets.indexOf(sheet) : -1;
    if (index >= 0) sheets.splice(index, 1);
  }
  roots.clear();
}

export const elementsWith = (/** @type {PageStyle} */ mark) => [...(marked.get(mark) ?? [])];
