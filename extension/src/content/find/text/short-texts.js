/**
 * The text nodes that may be a rating, a date or a price: short, and with a digit or a star.
 * @param {Node} scope
 */
export function shortTexts(scope) {
  const LONGEST_WITH_INDENTATION = 250;
  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = /** @type {Text} */ (node);
    if (text.length > LONGEST_WITH_INDENTATION || !/[\d★⭐٠-٩۰-۹०-९０-９$£€¥₹]/.test(text.data)) continue;
    if (!/^(script|style|option|noscript)$/.test(text.parentElement?.localName ?? "script")) texts.push(text);
  }
  return texts;
}
