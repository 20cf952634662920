// The boxes that a list is laid out in. They differ from its children where there are slots or `display: contents`.

import * as tree from "../tree.js";

/** @typedef {{ top: number, bottom: number, start: number, end: number }} Rect `start` is the right side in Arabic. */

/**
 * The element that lays this one out.
 * @param {Element} element
 * @returns {Element | null}
 */
export function layoutParentOf(element) {
  const parent = element.assignedSlot ?? tree.parentOf(element);
  return parent && getComputedStyle(parent).display === "contents" ? layoutParentOf(parent) : parent;
}

/** @param {Element} element */
function renderedChildren(element) {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  const children = [...(element.shadowRoot ?? element).childNodes];
  return element.localName === "details" ? children.filter(({ nodeName }) => nodeName !== "SUMMARY") : children;
}

/**
 * What would be the items of `parent` as a flex container: its elements in the flow, and its bare text.
 * @param {Element} parent
 * @param {Set<Element>} rows Elements to look through, as if they had `display: contents`.
 * @returns {(Element | Text)[]}
 */
export function itemsIn(parent, rows) {
  return renderedChildren(parent).flatMap((node) => {
    if (node instanceof Text) return /\S/.test(node.data) ? [node] : [];
    if (!(node instanceof Element)) return [];
    const { display, position } = getComputedStyle(node);
    if (display === "none" || position === "absolute" || position === "fixed") return [];
    return display === "contents" || rows.has(node) ? itemsIn(node, rows) : [node];
  });
}

/**
 * Measures boxes from the start of a parent's content. Transforms are undone, since cards may be sliding in, or the
 * dialog around them zooming.
 * @param {Element} parent
 */
export function rulerFor(parent) {
  const style = getComputedStyle(parent);
  const frame = parent.getBoundingClientRect();
  const width = parent instanceof HTMLElement ? parent.offsetWidth : frame.width;
  const scale = Math.abs(frame.width - width) > 1 ? frame.width / width : 1;
  /** @param {string} side */
  const inset = (side) => pixels(style, `border-${side}-width`) + pixels(style, `padding-${side}`);
  const scrollbar =
    width - parent.clientWidth - pixels(style, "border-left-width") - pixels(style, "border-right-width");
  const content = {
    width: frame.width / scale - inset("left") - inset("right") - (parent.clientWidth && scrollbar > 2 ? scrollbar : 0),
    height: frame.height / scale - inset("top") - inset("bottom"),
  };
  const origin = { top: inset("top") - parent.scrollTop, start: inset("inline-start") - Math.abs(parent.scrollLeft) };
  const isRightToLeft = style.direction === "rtl";

  /**
   * @param {Element} box
   * @returns {Rect}
   */
  function measure(box) {
    const { x, y, width, height } = box.getBoundingClientRect();
    const { transform, translate } = getComputedStyle(box);
    const [right = 0, lower = 0] = translate.split(" ").map((length) => Number(length.replace("px", "")) || 0);
    const { a, d, e, f } = transform === "none" ? { a: 1, d: 1, e: 0, f: 0 } : new DOMMatrix(transform);
    const [halfWidth, halfHeight] = [width / (a || 1) / scale / 2, height / (d || 1) / scale / 2];
    const fromLeft = (x + width / 2 - frame.x) / scale - e - right;
    const across = (isRightToLeft ? frame.width / scale - fromLeft : fromLeft) - origin.start;
    const down = (y + height / 2 - frame.y) / scale - f - lower - origin.top;
    return { top: down - halfHeight, bottom: down + halfHeight, start: across - halfWidth, end: across + halfWidth };
  }

  return { ...content, measure };
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {string} property
 */
export const pixels = (style, property) => Number.parseFloat(style.getPropertyValue(property)) || 0;

/**
 * In a block, the margins of the first and last boxes reach out of the parent. In a flex container they cannot, so
 * the parent has to have them itself.
 * @param {Element} parent
 * @param {{ top: number, bottom: number }} margins Those of the first and last boxes.
 * @param {{ top: number, bottom: number }} room How far these stand from the parent's own edges.
 * @returns {string} Declarations for the parent.
 */
export function escapedMargins(parent, margins, room) {
  const style = getComputedStyle(parent);
  return /** @type {const} */ (["top", "bottom"])
    .filter((side) => room[side] < 0.5 && margins[side] > pixels(style, `margin-${side}`))
    .map((side) => `margin-${side}: ${margins[side]}px;`)
    .join(" ");
}

/**
 * Whether the second box is beside the first, further along the same line.
 * @param {Rect} a
 * @param {Rect} b
 */
export const isBeside = (a, b) => b.top < a.bottom - 1 && a.top < b.bottom - 1 && b.start > (a.start + a.end) / 2;

/**
 * Whether an element has anything to read or to use, unlike a rule or a spacer.
 * @param {Element} element
 */
export function hasContent(element) {
  // biome-ignore lint/performance/useDomNodeTextContent: scripts and hidden text must not count.
  const hasText = element instanceof HTMLElement ? /\S/.test(element.innerText) : tree.textOf(element) !== "";
  return hasText || tree.selectAll([element], "a, button, input, textarea, select, img, video").some(tree.isShown);
}
