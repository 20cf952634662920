import * as tree from "../../tree.js";

/** @import { FoundReview } from "../../find/find-types.js" */
/** @import { BadgePlacement } from "../ui-types.js" */

/**
 * Where in each review its badge goes: inside the card that the shop draws, and in the column that holds the text.
 * Reviews that are built alike are measured once, so the page's styles are read a few times however long the list.
 * @param {FoundReview[]} reviews
 * @returns {BadgePlacement[]}
 */
export function badgePlacements(reviews) {
  const CLOSED = "a, button, label, summary, details, ul, ol, dl, p";
  /** @type {Map<string, Omit<BadgePlacement, "parent">>} */
  const known = new Map();

  /**
   * @param {Element} box
   * @returns {Omit<BadgePlacement, "parent">}
   */
  function measure(box) {
    const { display, flexDirection, flexWrap, gridAutoFlow, columnGap } = getComputedStyle(box);
    if (display.endsWith("grid")) return { layout: gridAutoFlow.startsWith("column") ? "cell" : "grid" };
    if (!display.endsWith("flex") || flexDirection.startsWith("column")) return { layout: "block" };
    if (flexWrap !== "nowrap") return { layout: "wrap" };
    return { layout: "row", gap: columnGap === "normal" ? "0px" : columnGap };
  }

  /**
   * @param {Element} box
   * @param {string} path
   */
  function layoutOf(box, path) {
    const layout = known.get(path) ?? measure(box);
    known.set(path, layout);
    return layout;
  }

  /** @param {Element | ShadowRoot} parent */
  function isWrapper(parent) {
    let count = 0;
    for (let child = parent.firstElementChild; child && count < 2; child = child.nextElementSibling) {
      if (!tree.isOurs(child)) count++;
    }
    return count === 1;
  }

  /**
   * The elements around a review's body, outermost first.
   * @param {FoundReview} review
   * @param {Element | ShadowRoot} top
   */
  function aroundBody({ textElements }, top) {
    const body = textElements.at(-1);
    const around = [];
    if (body && body !== top && top.contains(body)) {
      for (let box = body.parentElement; box && box !== top; box = box.parentElement) around.unshift(box);
    }
    return around;
  }

  return reviews.map((review) => {
    const { element } = review;
    let path = `${element.parentElement?.className}>${element.localName}.${element.className}`;
    /** @type {BadgePlacement} */
    let placement = { parent: element.shadowRoot ?? element, ...layoutOf(element, path) };
    for (const box of aroundBody(review, placement.parent)) {
      const inColumns = placement.layout === "row" || placement.layout === "cell";
      if (!(inColumns || isWrapper(placement.parent)) || box.matches(CLOSED) || box.shadowRoot) break;
      path += `>${box.localName}.${box.className}`;
      placement = { parent: box, ...layoutOf(box, path) };
    }
    return placement;
  });
}
