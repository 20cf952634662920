/**
 * Reads what a person wrote in some elements, less the shop's controls. It asks for no style or layout, so text that
 * the shop merely clamps or hides is read in full.
 */
const readProse = (() => {
  const SILENT = new Set(["script", "style", "noscript", "template", "svg", "select", "textarea", "video"]);
  const BREAKS = /^(br|p|div|li|dd|dt|tr|td|h\d|section|blockquote)$/;
  const ELLIPSIS_AT_END = /(\.{3}|…)[\])]?$/;
  /** "Read more" in any language: a few words that end no sentence. */
  const LABEL = /^[.…\s[(+]*\p{L}[\p{L}\p{M}\s'’]{0,28}[.…\s\])>»›→+]*$/u;

  /** @param {Element} element */
  function isControl(element) {
    if (element.localName === "a") return !/^(https?:)?\/\//.test(element.getAttribute("href") ?? "");
    return element.localName === "button" || element.localName === "label" || element.role === "button";
  }

  /**
   * @param {Element[]} elements
   * @param {(element: Element) => boolean} [isOmitted]
   * @returns {{ text: string, trailsOff: boolean, expands: boolean }} `trailsOff`: the text ends in an ellipsis;
   *   `expands`: a label such as "Read more" follows it.
   */
  return (elements, isOmitted) => {
    let text = "";
    let labelAt = -1;

    /** @param {Element} element @returns {boolean} */
    function isLabel(element) {
      if (!text.trim()) return false;
      const words = element.textContent.trim();
      if (!LABEL.test(words)) return false;
      // The hidden rest of a text follows an ellipsis too, but ends a sentence.
      const followsCut = /^(\.{3}|…)/.test(words) || (ELLIPSIS_AT_END.test(text.trimEnd()) && !words.endsWith("."));
      return followsCut || (isControl(element) && !continuesSentence(element));
    }

    /** @param {Element} element */
    function continuesSentence(element) {
      return element.localName === "a" && element.nextSibling instanceof Text && /\S/.test(element.nextSibling.data);
    }

    /** @param {Element} element */
    function read(element) {
      const breaks = BREAKS.test(element.localName);
      if (breaks) text += "\n";
      for (let node = element.firstChild; node; node = node.nextSibling) {
        if (node instanceof Text) text += node.data.replace(/\s+/g, " ");
        else if (!(node instanceof Element) || SILENT.has(node.localName)) continue;
        else if (isLabel(node)) {
          if (/^\s*(\.{3}|…)/.test(node.textContent) && !ELLIPSIS_AT_END.test(text.trimEnd())) text += "…";
          labelAt = text.trimEnd().length;
        } else if (!isOmitted?.(node)) read(node);
      }
      if (breaks) text += "\n";
    }

    for (const element of elements) read(element);
    const expands = labelAt === text.trimEnd().length;
    text = text.replace(/ {2,}/g, " ").replace(/ ?\n\s*/g, "\n").trim();
    return { text, trailsOff: ELLIPSIS_AT_END.test(text), expands };
  };
})();
