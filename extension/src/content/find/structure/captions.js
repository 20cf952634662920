import * as tree from "../../tree.js";
import * as prose from "../text/prose.js";

/** @import { Caption } from "./structure-types.js" */

const LONGEST = 80;
const LEVELS = 9;
const SIBLINGS = 3;
const HEADINGS = 6;
const LARGEST = 12; // In elements.
const SECTION = "section, article, aside, dialog, details, [role=tabpanel], [role=region], [role=dialog]";
const CHOSEN_TAB = "[aria-selected=true], .active, .is-active, .selected, .current, li.on";
const CONTROL = "a, button, label, select, input, [role=tab], [role=button]";

/** @param {Element} heading */
const rankOf = (heading) => Number(heading.localName[1]);

/**
 * The text of an element that may be a caption, though it is no heading. In a row of tabs, it is the chosen one.
 * @param {Element} element
 */
function plainCaption(element) {
  if (prose.NON_TEXT.test(element.localName) || element.getElementsByTagName("*")[LARGEST]) return "";
  const tab = element.querySelector(CHOSEN_TAB);
  if (!tab && (element.matches(CONTROL) || element.querySelector(CONTROL))) return "";
  const text = tree.textOf(tab ?? element);
  return text.length <= LONGEST ? text : "";
}

/**
 * A region's accessible name, or the tab that shows a panel.
 * @param {Element} box
 */
function accessibleName(box) {
  const id = box.getAttribute("aria-labelledby");
  const label = id && /** @type {Document} */ (box.getRootNode()).getElementById(id);
  return (label ? tree.textOf(label) : (box.ariaLabel ?? "")).slice(0, LONGEST);
}

/** Reads what stands over a list and may name it. */
export function createCaptionReader() {
  /** @type {Map<Node, Element[]>} */
  const headingsByRoot = new Map();

  /**
   * The nearest heading before an element, then those that it comes under in the page's outline.
   * @param {Element} item
   */
  function outlineAbove(item) {
    const root = /** @type {Document} */ (item.getRootNode());
    const headings = headingsByRoot.get(root) ?? tree.selectAll([root], "h1, h2, h3, h4");
    headingsByRoot.set(root, headings);
    let [before, after] = [0, headings.length];
    while (before < after) {
      const middle = (before + after) >> 1;
      if (item.compareDocumentPosition(headings[middle]) === Node.DOCUMENT_POSITION_PRECEDING) before = middle + 1;
      else after = middle;
    }
    /** @type {Element[]} */
    const outline = [];
    for (const heading of headings.slice(Math.max(0, before - HEADINGS), before).reverse()) {
      if (outline.every((nearer) => rankOf(heading) < rankOf(nearer))) outline.push(heading);
    }
    return outline;
  }

  /**
   * The headings, plain captions and accessible names over an item, nearest first.
   * @param {Element} item
   * @returns {Caption[]}
   */
  return function captionsAbove(item) {
    const headings = outlineAbove(item);
    /** @type {Caption[]} */
    const captions = [];
    /** @type {Element | null} */
    let step = item;
    for (let level = 0; level < LEVELS && step && step.localName !== "body"; level++) {
      let before = step.previousElementSibling;
      for (let seen = 0; before && seen < SIBLINGS; before = before.previousElementSibling) {
        if (tree.isOurs(before)) continue;
        if (before.contains(headings[0] ?? null)) break;
        const text = plainCaption(before);
        if (text) captions.push({ element: before, text, isHeading: false, isOwn: true });
        seen++;
      }
      step = tree.parentOf(step);
      if (!step) break;
      const name = accessibleName(step);
      if (name) captions.push({ element: step, text: name, isHeading: false, isOwn: true });
      while (headings.length > 0 && step.contains(headings[0])) {
        const [element] = headings.splice(0, 1);
        const text = tree.textOf(element) || (element.querySelector("img")?.alt ?? "");
        // A heading in another block of the page shares only the page with the item.
        const isInOtherBlock = step.matches("body, main") && element.parentElement !== step;
        const isFar = isInOtherBlock && !tree.ancestorsOf(element).slice(-4).includes(step);
        const isOwn = !isInOtherBlock && (element.closest(SECTION)?.contains(item) ?? true);
        if (!isFar && text.length <= LONGEST) captions.push({ element, text, isHeading: true, isOwn });
      }
    }
    return captions;
  };
}
