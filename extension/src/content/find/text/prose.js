// Reads what a person wrote, less the shop's controls. It asks for no style or layout, so text that the shop merely
// clamps or hides is read in full.

import * as tree from "../../tree.js";
import * as wording from "./wording.js";

export const NON_TEXT = /^(script|style|noscript|template|svg|select|textarea|video|iframe)$/;
export const BLOCK =
  /^(br|hr|p|div|[ou]l|li|d[ldt]|table|tbody|t[rdh]|h\d|section|article|aside|header|footer|blockquote|figure|form|details|summary|pre)$/;
/** "Read more" in any language: a few words that end no sentence. */
export const LABEL = /^[.…\s[(+]*[^\s\d.,!?:;。][^\d.,!?:;。]{0,28}(\.{3}|[…\s\])>»›→+])*$/;
/** A placeholder where the shop has cut the text, until we know whether the rest follows. */
const CUT = "\0";

/** @param {Element} element */
export function isControl(element) {
  if (element.localName === "a") return !/^(https?:)?\/\//.test(element.getAttribute("href") ?? "");
  return /^(button|label|summary)$/.test(element.localName) || element.role === "button";
}

/** @param {Element} element @param {string} before The text so far. */
function isLabel(element, before) {
  const words = element.textContent.trim();
  if (words.length > 40 || !LABEL.test(words) || !before.trim()) return false;
  // People also go on after an ellipsis, but in a new paragraph or with plain formatting.
  const followsCut = /^(\.{3}|…)/.test(words) || wording.endsInEllipsis(before.trimEnd());
  if (followsCut && !before.endsWith("\n") && element.matches(":is(span, div)[class], a")) return true;
  const continues = element.nextSibling instanceof Text && /\S/.test(element.nextSibling.data);
  return isControl(element) && !(element.localName === "a" && continues);
}

/** @param {Element} element @param {string} before The text so far, which the shop's own ellipsis continues. */
const isLoneEllipsis = (element, before) => /\S ?$/.test(before) && /^\s*(\.{3}|…)\s*$/.test(element.textContent);

/**
 * Keeps only the full text where a shop has put a shortened copy beside it.
 * @param {string} text
 */
function withoutShortCopy(text) {
  const OPENING = 40;
  const again = text.length > 2 * OPENING ? text.indexOf(text.slice(0, OPENING), OPENING) : -1;
  if (again < 0) return text;
  const [short, full] = [text.slice(0, again), text.slice(again)].sort((a, b) => a.length - b.length);
  const letters = (/** @type {string} */ some) => some.replace(/[\s.…\0]/g, "");
  const isCut = (/** @type {string} */ some) => some.includes(CUT) || wording.endsInEllipsis(some.trim());
  // Without a cut or a break between them, it is the reviewer who repeats.
  const apart = isCut(short) || (text[again - 1] === "\n" && text.indexOf(text.slice(0, OPENING), again + 1) < 0);
  return apart && letters(full).startsWith(letters(short).slice(0, -10)) ? full : text;
}

/**
 * @param {(Node | string)[]} parts
 * @param {(element: Element) => boolean} [isOmitted]
 * @returns {{ text: string, expands: boolean }} `expands`: the text ends at a label such as "Read more".
 */
export function read(parts, isOmitted) {
  let text = "";
  const ending = () => text.slice(-80);

  /** @param {Node | string} part */
  function add(part) {
    if (typeof part === "string") text += part;
    else if (part instanceof Text) text += part.data.replace(/\s+/g, " ");
    else if (!(part instanceof Element) || NON_TEXT.test(part.localName)) return;
    else if (isLabel(part, ending()) || isLoneEllipsis(part, ending())) {
      const bringsEllipsis = /^\s*(\.{3}|…)/.test(part.textContent) && !wording.endsInEllipsis(ending().trimEnd());
      text += bringsEllipsis ? `…${CUT}` : CUT;
    } else if (!isOmitted?.(part)) addElement(part);
  }

  /** @param {Element} element */
  function addElement(element) {
    const breaks = BLOCK.test(element.localName);
    if (breaks) text += "\n";
    for (const node of tree.childrenOf(element)) add(node);
    if (breaks) text += "\n";
  }

  for (const part of parts) add(part);
  text = withoutShortCopy(
    text
      .replace(/ {2,}/g, " ")
      .replace(/ ?\n\s*/g, "\n")
      .trim(),
  ).trim();
  if (!text.includes(CUT)) return { text, expands: false };
  // Where the rest follows a cut, the halves are joined, as the cut may be in the middle of a word.
  const joined = text.replace(/(\.{3}|…)(\s?[\0…])+\n?(?=[\s\0]*[^\s\0])/g, "");
  return { text: joined.replaceAll(CUT, "").trim(), expands: text.endsWith(CUT) };
}
