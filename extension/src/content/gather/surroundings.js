// The controls that stand with a list of reviews, and not with the questions, products or articles around it.

import { NON_TEXT } from "../find/text/prose.js";
import { topicsIn } from "../find/text/topics.js";
import * as wording from "../find/text/wording.js";
import * as tree from "../tree.js";

/** @import { FoundList } from "../find/find-types.js" */

export const CONTROL = "a, button, input[type=button], [role=button], [role=link], [onclick]";
const HEADING = "h1, h2, h3, h4, h5, [role=heading]";
const MOST_NODES = 600;
const LONGEST_CAPTION = 40;
const OTHER_SECTION = /related|recommend|similar|upsell|cross-?sell|newsletter|breadcrumb|(post|product)[-_]nav/i;
/** Shops make buttons of any element. */
const NAMED_AS_CONTROL = /(load|show|view)[-_]?more|(^|[-_ ])(btn|button|next|prev)($|[-_ ])/i;

/**
 * What a shop's code calls an element.
 * @param {Element} element
 */
export const namesOf = (element) =>
  ["class", "id", "data-testid", "data-test", "data-hook"].map((name) => element.getAttribute(name) ?? "").join(" ");

/** @param {Element} element */
export function isControl(element) {
  if (element.querySelector(CONTROL)) return element.matches("a, button");
  if (element.matches(CONTROL)) return true;
  const hasInnerOne = () =>
    [...element.querySelectorAll("[class]")].some((part) => NAMED_AS_CONTROL.test(namesOf(part)));
  return NAMED_AS_CONTROL.test(namesOf(element)) && element.childElementCount <= 2 && !hasInnerOne();
}

/** @param {Element} element */
function isOtherSection(element) {
  const names = namesOf(element);
  const { reviews, questions } = topicsIn(names);
  return element.matches("body > footer, [role=contentinfo]") || (!reviews && (questions || OTHER_SECTION.test(names)));
}

/**
 * Whether a node begins something else: by a heading, a product's picture or price, or prose.
 * @param {Node} node
 */
function isBoundary(node) {
  if (node instanceof Element) {
    if (node.matches("a[href]") && node.querySelector("img")) return !/next|prev|pag/i.test(node.outerHTML);
    return node.matches(HEADING) ? !topicsIn(tree.textOf(node)).reviews : isOtherSection(node);
  }
  const text = node instanceof Text ? node.data.trim() : "";
  if (text === "" || topicsIn(text).reviews) return false;
  if (wording.hasPrice(text) || topicsIn(text).questions) return true;
  return wording.lengthOf(text) > LONGEST_CAPTION || (wording.hasSentence(text) && !/\d/.test(text));
}

/**
 * The controls on one side of a review, nearest first.
 * @param {Element} start
 * @param {"nextSibling" | "previousSibling"} direction
 * @param {Set<Node>} cards
 */
function controlsBeside(start, direction, cards) {
  /** @type {{ element: Element, isAdjacent: boolean }[]} */
  const controls = [];
  let isAdjacent = true;
  let visited = 0;

  /** @param {Node} node */
  function visit(node) {
    if (++visited > MOST_NODES || cards.has(node) || tree.isOurs(node)) return;
    if (node instanceof Element && (NON_TEXT.test(node.localName) || !tree.isShown(node))) return;
    if (isAdjacent && isBoundary(node)) isAdjacent = false;
    if (!(node instanceof Element)) return;
    if (isControl(node)) return void controls.push({ element: node, isAdjacent });
    const children = tree.childrenOf(node);
    (direction === "nextSibling" ? children : children.reverse()).forEach(visit);
  }

  for (const step of [start, ...tree.ancestorsOf(start).reverse()]) {
    if (step.localName === "body") break;
    for (let node = step[direction]; node && visited <= MOST_NODES; node = node[direction]) visit(node);
    if (step.matches("dialog, [role=dialog]")) break;
  }
  return controls;
}

/**
 * The controls after each list and before it, nearest first. One is adjacent if nothing else begins between it and the
 * list. Those inside a review are left out.
 * @param {FoundList[]} lists
 */
export function controlsAround(lists) {
  const parts = (/** @type {FoundList} */ { reviews }) =>
    reviews.flatMap(({ element, companions = [] }) => [element, ...companions]);
  /** @type {Set<Node>} */
  const cards = new Set(lists.flatMap(parts));
  const longest = lists.reduce((best, list) => (list.reviews.length > best.reviews.length ? list : best));
  const ends = [...new Set([longest, lists[lists.length - 1]])].map((list) => parts(list).slice(-1)[0]);
  return {
    after: ends.flatMap((end) => controlsBeside(end, "nextSibling", cards)),
    before: controlsBeside(longest.reviews[0].element, "previousSibling", cards),
  };
}
