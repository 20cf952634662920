// The few styles that apply to the shop's own elements. They hang on attributes, since frameworks wipe classes.

import { adoptedSheets } from "./adopted-sheets.js";

/** @import { PageMark } from "./ui-types.js" */

// ":not(#a#b)" only adds specificity, so that a shop's own important rule does not win.
const STYLE = `
    [data-reviewrank-hidden]:not(#a#b) { display: none !important; }
    [data-reviewrank-lowered] > :not(reviewrank-badge) { margin-top: 34px !important; }
    ::highlight(reviewrank) { background-color: #ffe27a; color: #1b1b1b; }`;

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {Set<Document | ShadowRoot>} */
const roots = new Set();
/** @type {Map<PageMark, Set<Element>>} */
const marked = new Map();
/** @type {Set<number>} The heights that have a rule. An inline style would be the shop's to overwrite. */
const ruled = new Set();

/**
 * Makes the styles reach an element, which may be inside a widget's shadow root.
 * @param {Element} element
 */
export function reach(element) {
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
 * @param {PageMark} mark
 * @param {Element[]} elements The only ones to bear it from now on.
 * @param {(element: Element) => string} [valueFor]
 */
export function set(mark, elements, valueFor = () => "") {
  const attribute = `data-reviewrank-${mark}`;
  const wanted = new Set(elements);
  for (const element of marked.get(mark)?.difference(wanted) ?? []) element.removeAttribute(attribute);
  for (const element of wanted) {
    if (element.hasAttribute(attribute)) continue;
    reach(element);
    element.setAttribute(attribute, valueFor(element));
  }
  marked.set(mark, wanted);
}

/** @param {Map<Element, number>} heights The only boxes to have a least height of ours from now on, in pixels. */
export function grow(heights) {
  set("grown", []);
  set("grown", [...heights.keys()], (box) => String(heights.get(box)));
  for (const height of new Set(heights.values()).difference(ruled)) {
    sheet?.insertRule(`[data-reviewrank-grown="${height}"] { min-height: ${height}px !important; }`);
    ruled.add(height);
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

export const bearers = (/** @type {PageMark} */ mark) => [...(marked.get(mark) ?? [])];
