/** The few styles that apply to the shop's own elements. They hang on attributes, since frameworks wipe classes. */
const pageMarks = (() => {
  const STYLE = `
    [data-reviewrank-hidden]:not(#a#b) { display: none !important; }
    [data-reviewrank-layout="row"] > :not(reviewrank-badge) { margin-top: 38px !important; }
    ::highlight(reviewrank) { background-color: #ffe27a; color: #1b1b1b; }`; // "#a#b" only adds specificity.

  /** @type {CSSStyleSheet | undefined} */
  let sheet;
  /** @type {Set<Document | ShadowRoot>} */
  const roots = new Set();

  /**
   * Makes the styles reach an element, which may be inside a widget's shadow root.
   * @param {Element} element
   */
  function reach(element) {
    if (!element.isConnected) return;
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
    }
    const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    roots.add(root);
  }

  /**
   * @param {Element} element
   * @param {"hidden" | "layout"} name
   * @param {string | null} value Null takes the mark off.
   */
  function set(element, name, value) {
    const attribute = `data-reviewrank-${name}`;
    if (element.getAttribute(attribute) === value) return;
    if (value === null) return element.removeAttribute(attribute);
    reach(element);
    element.setAttribute(attribute, value);
  }

  function withdraw() {
    for (const root of roots) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    roots.clear();
  }

  return { reach, set, withdraw };
})();
