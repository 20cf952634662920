// The styles that apply to the shop's own elements. Each is a `data-reviewrank-*` attribute with a rule that selects
// it, since frameworks wipe classes and overwrite inline styles.

import { adoptedSheets } from "./adopted-sheets.js";

// This only adds specificity, so that a shop's own important rule does not win.
const STRONG = ":not(#a#b)";
const NOT_HIDDEN = ':not([hidden], [style*="display: none"], [style*="display:none"])';
const LAST = 1_000_000;

/** @param {string} declarations */
const important = (declarations) => `{ ${declarations.replaceAll(";", " !important;")} }`;

/**
 * The bar may stand among the reviews. No outside rule can style it, so it reads its place from custom properties.
 * @param {string} declarations
 */
const forBar = (declarations) => `{ ${declarations.replace(/[\w-]+:/g, "--reviewrank-$&")} }`;

/**
 * @param {string} self
 * @param {string} layout "own" for a flex or grid parent, "column" or "rows" for a block, "contents" for a row in it.
 */
function layoutRules(self, layout) {
  if (layout === "contents") return `${self}${NOT_HIDDEN} ${important("display: contents;")}`;
  const flow = layout === "rows" ? "row wrap" : "column nowrap";
  const flex = important(`display: flex; flex-flow: ${flow}; gap: 0; place-content: flex-start; align-items: normal;`);
  // What the shop adds goes to the end, as it would without us, until it is given a place.
  const places = `:where(${self}) > * { order: ${LAST}; }
    ${self}::before { order: -${LAST}; } ${self}::after { order: ${LAST + 1}; }`;
  if (layout === "own") return places;
  return `${places}
    ${self}:not(details)${NOT_HIDDEN} ${flex}
    ${self}::details-content ${flex}
    ${self} > * ${important("flex: none;")}
    ${layout === "rows" ? `:where(${self}) > *, ${self}::before, ${self}::after { width: 100%; }` : ""}`;
}

/** @satisfies {Record<string, (self: string, value: string, isBar: boolean) => string>} By attribute, its rules. */
const RULES = {
  /** Folded or filtered away. */
  hidden: (self) => `${self}${STRONG} ${important("display: none;")}`,
  /** A flex row whose children stand below a badge. */
  lowered: (self) => `${self} > :not(reviewrank-badge) ${important("margin-top: 34px;")}`,
  /** A box of fixed height that makes room for a badge. */
  grown: (self, height) => `${self} ${important(`min-height: ${height}px;`)}`,
  /** A box that has a badge over its corner. */
  positioned: (self) => `:where(${self}) { position: relative; }`,
  layout: layoutRules,
  /** Makes the keyboard and screen readers follow the order on screen. */
  flow: (self, flow) => `${self}, ${self}::details-content { reading-flow: ${flow}; }`,
  order: (self, order, isBar) => `${self}${STRONG} ${(isBar ? forBar : important)(`order: ${order};`)}`,
  spacing: (self, declarations, isBar) => `${self}${STRONG} ${(isBar ? forBar : important)(declarations)}`,
  /** A box whose transitions would animate the changes that we are making to it. */
  still: (self) => `${self}${STRONG} ${important("transition: none;")}`,
};
const HIGHLIGHT = "::highlight(reviewrank) { background-color: #ffe27a; color: #1b1b1b; }";

/** @typedef {keyof typeof RULES} Mark */

export const MARKS = /** @type {Mark[]} */ (Object.keys(RULES));
/** @type {Map<Mark | "highlight", { sheet: CSSStyleSheet, text: string }>} */
const sheets = new Map();
/** @type {Set<Document | ShadowRoot>} */
const roots = new Set();
/** @type {Map<Mark, Map<Element, string>>} */
const marked = new Map();

/**
 * @param {Mark | "highlight"} name
 * @param {string} text
 * @param {Iterable<Element>} elements The sheet is added to their roots, which may be widgets' shadow roots.
 */
function useSheet(name, text, elements) {
  const entry = sheets.get(name) ?? { sheet: new CSSStyleSheet(), text: "" };
  sheets.set(name, entry);
  if (entry.text !== text) entry.sheet.replaceSync(text);
  entry.text = text;
  for (const root of new Set([...elements].map((element) => element.getRootNode()))) {
    if (!(root instanceof Document || root instanceof ShadowRoot)) continue;
    if (!adoptedSheets(root).includes(entry.sheet)) adoptedSheets(root).push(entry.sheet);
    roots.add(root);
  }
}

/** @param {Element[]} elements */
export const allowHighlights = (elements) => useSheet("highlight", HIGHLIGHT, elements);

/**
 * @param {Mark} mark
 * @param {Element[] | Map<Element, string>} elements These get the attribute, and all others lose it.
 */
export function set(mark, elements) {
  const attribute = `data-reviewrank-${mark}`;
  const wanted = elements instanceof Map ? elements : new Map(elements.map((element) => [element, ""]));
  for (const element of marked.get(mark)?.keys() ?? []) if (!wanted.has(element)) element.removeAttribute(attribute);
  marked.set(mark, new Map(wanted));
  if (wanted.size === 0) return;
  /** @param {string} value @param {boolean} isBar */
  const rulesFor = (value, isBar) =>
    RULES[mark](`${isBar ? "reviewrank-bar" : ""}[${attribute}="${CSS.escape(value)}"]`, value, isBar);
  const rules = [...new Set(wanted.values())].sort().map((value) => rulesFor(value, false));
  for (const [element, value] of wanted) if (element.localName === "reviewrank-bar") rules.push(rulesFor(value, true));
  useSheet(mark, rules.join("\n"), wanted.keys());
  for (const [element, value] of wanted) {
    if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }
}

/**
 * @param {Mark} mark
 * @returns {ReadonlyMap<Element, string>}
 */
export const get = (mark) => marked.get(mark) ?? new Map();

/**
 * Reads the page as it would be without some of our styles.
 * @template Result
 * @param {Mark[]} marks
 * @param {() => Result} read
 */
export function without(marks, read) {
  const active = marks
    .filter((mark) => get(mark).size > 0)
    .flatMap((mark) => sheets.get(mark)?.sheet ?? [])
    .filter(({ disabled }) => !disabled);
  for (const sheet of active) sheet.disabled = true;
  try {
    return read();
  } finally {
    for (const sheet of active) sheet.disabled = false;
  }
}

export function clear() {
  for (const mark of MARKS) set(mark, []);
  for (const adopted of [...roots].map(adoptedSheets)) {
    for (const { sheet } of sheets.values()) if (adopted.includes(sheet)) adopted.splice(adopted.indexOf(sheet), 1);
  }
  roots.clear();
}
