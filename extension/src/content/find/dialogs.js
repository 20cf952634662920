import * as tree from "../tree.js";

/** @import { PageRoot } from "./find-types.js" */

/**
 * Whether an element is out of the shopper's reach though it is laid out, as in a closed dialog or behind an open one.
 * @param {Element} element
 */
export const isShut = (element) =>
  element.closest("[aria-hidden=true], [inert]") !== null ||
  (tree.hasLayout(element) && getComputedStyle(element).visibility === "hidden");

/**
 * Whether an element lies over the page. A closed drawer is often laid out too, but hidden or beside the window.
 * @param {Element} dialog
 */
function coversPage(dialog) {
  if (isShut(dialog) || !dialog.checkVisibility()) return false;
  if (![dialog, ...tree.ancestorsOf(dialog)].some((box) => getComputedStyle(box).position === "fixed")) return false;
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
}

/**
 * The page's open dialogs, sheets and drawers.
 * @param {PageRoot[]} roots
 */
export const openDialogs = (roots) =>
  tree.selectAll(roots, "dialog[open], [role=dialog], [aria-modal=true]").filter(coversPage);
