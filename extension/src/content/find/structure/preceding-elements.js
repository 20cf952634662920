import * as tree from "../../tree.js";
import * as prose from "../text/prose.js";

/**
 * What stands just above an element: the nearest siblings before it, and before each of its nearest ancestors.
 * @param {Element} element
 * @param {number} levels How many ancestors to try.
 */
export function precedingElements(element, levels) {
  const NEAREST = 3;
  const preceding = [];
  for (const step of [element, ...tree.ancestorsOf(element).reverse().slice(0, levels)]) {
    let taken = 0;
    for (let before = step.previousElementSibling; before && taken < NEAREST; before = before.previousElementSibling) {
      if (before.matches("h1") || before.querySelector("h1")) return preceding;
      if (tree.isOurs(before) || prose.NON_TEXT.test(before.localName)) continue;
      preceding.push(before);
      taken++;
    }
  }
  return preceding;
}
