import * as tree from "../../tree.js";
import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as prose from "../text/prose.js";
import * as wording from "../text/wording.js";

/** @import { Position, Line } from "./structure-types.js" */

/** These occur inside a body. Any other element may be the box around one. */
const TEXT_LEVEL = /^(p|span|a|b|i|u|s|q|em|strong|font|mark|[ou]l|li|blockquote|h\d)$/;

const LONGEST_BUTTON = 70;
const PIECE = "span, mark, b, strong, em";
/** A joint, written as \0, that has a space on one side and a word in lower case after it. */
const MID_SENTENCE = /[^\s.!?:]( \0|\0 )[a-zß-ÿа-я]/;

/**
 * Whether an element is a small button. A whole card or body may be a button too, and does not count.
 * @param {Element} element
 */
const isButton = (element) =>
  (element.localName === "button" || element.localName === "label" || element.role === "button") &&
  tree.textOf(element).length <= LONGEST_BUTTON;

/** @param {Node} node */
const isWritten = (node) => node instanceof Text && /\S/.test(node.data);

/**
 * Whether a node at either end of a line may be a field of its own, such as a title or "Read more".
 * @param {Node} node
 */
const mayBeField = (node) =>
  node instanceof Element && node.matches("[class], b, strong, time, a, button") && !/:\s*$/.test(node.textContent);

/** @param {Element} element @param {string} name @param {number} nth @param {Position} outer @returns {Position} */
function positionOf(element, name, nth, outer) {
  const tag = element.localName;
  const named = name !== tag;
  return {
    owner: element,
    block: TEXT_LEVEL.test(tag) ? outer.block : element,
    name: named ? name : outer.name,
    kind: named ? `${outer.name} ${name}` : `${outer.kind}>${tag}`,
    place: `${outer.place}>${name}:${nth}`,
    depth: outer.depth + 1,
    link:
      outer.link ?? (tag === "a" && /^(?!#|javascript:)./.test(element.getAttribute("href") ?? "") ? element : null),
    inControl: outer.inControl || isButton(element),
    inHeading: outer.inHeading || /^(h\d|b|strong)$/.test(tag) || element.role === "heading",
  };
}

/**
 * Whether some elements are the pieces of one sentence, as they are where a shop highlights the words of a search.
 * @param {Node[]} run Inline nodes, with no loose words between them.
 */
function isSplitSentence(run) {
  if (run.length < 2 || !run.every((node) => node instanceof Text || node.childNodes.length <= 1)) return false;
  const pieces = run.flatMap((node) => (node instanceof Element && node.matches(PIECE) ? node.textContent : []));
  if (pieces.length < 2 || pieces.length < run.filter((node) => node instanceof Element).length) return false;
  const runsOn = (/** @type {string} */ piece, /** @type {number} */ i) =>
    i > 0 && MID_SENTENCE.test(`${pieces[i - 1].slice(-2)}\0${piece.slice(0, 2)}`);
  return pieces.some(runsOn) && !pieces.some((piece) => isDate(piece.trim())) && wording.isProse(pieces.join(""));
}

/** @param {Node[]} run Inline nodes. @returns {[number, number]} Those that are one line, as a range. */
function writtenRange(run) {
  const written = run.filter(isWritten);
  if (written.length === 0) return [0, 0];
  if (run.length === 1) return [0, 1];
  const size = (/** @type {Node} */ node) => node.textContent?.trim().length ?? 0;
  // In "by <name> on <date> <body>" the loose words only join fields.
  const fields = run.filter((node) => node.nodeName === "SPAN" && size(node) > 0);
  if (fields.length > 2 && stats.sum(written, size) < 25) return [0, 0];
  let start = run.findIndex((node) => size(node) > 0);
  let end = run.findLastIndex((node) => size(node) > 0) + 1;
  while (mayBeField(run[start])) start++;
  while (mayBeField(run[end - 1])) end--;
  return [start, end];
}

/**
 * Splits what may be a review into lines: stretches of text that belong together, each with its position.
 * @type {(parts: Element[]) => Line[]}
 */
export function linesOf(parts) {
  /** @type {Line[]} */
  const lines = [];

  /** @param {Node[]} nodes @param {Position} position Their parent's. */
  function read(nodes, position) {
    /** @type {Map<string, number>} */
    const seen = new Map();
    let count = 0;
    /** @type {Node[]} */
    let run = [];

    /** @param {Node} node */
    function enter(node) {
      if (!(node instanceof Element)) return;
      const name = tree.nameOf(node);
      const nth = seen.get(name) ?? 0;
      seen.set(name, nth + 1);
      if (node.firstChild || node.shadowRoot) read(tree.childrenOf(node), positionOf(node, name, nth, position));
    }

    /** @param {Node[]} nodes @param {Position} at @param {number} nth */
    function addLine(nodes, at, nth) {
      const text = nodes
        .map((node) => node.textContent)
        .join("")
        .replace(/\s+/g, " ")
        .trim();
      lines.push({ ...at, place: `${at.place}#${nth}`, nodes, text });
    }

    function endRun() {
      if (!run.some(isWritten) && isSplitSentence(run)) {
        // It takes the position of its longest piece, which is that of a text with nothing highlighted.
        const longest = /** @type {Element} */ (stats.maxBy(run, (node) => node.textContent?.trim().length ?? 0));
        addLine(run, { ...positionOf(longest, tree.nameOf(longest), 0, position), owner: position.owner }, 0);
      } else {
        const [start, end] = writtenRange(run);
        run.slice(0, start).forEach(enter);
        if (end > start) addLine(run.slice(start, end), position, count++);
        run.slice(end).forEach(enter);
      }
      run = [];
    }

    for (const node of nodes) {
      if (node instanceof Text) run.push(node);
      else if (!(node instanceof Element) || prose.NON_TEXT.test(node.localName)) continue;
      else if (!prose.BLOCK.test(node.localName)) run.push(node);
      else {
        if (run.length > 0) endRun();
        enter(node);
      }
    }
    if (run.length > 0) endRun();
  }

  const [first] = parts;
  const outside = {
    owner: first,
    block: first,
    name: "",
    kind: "",
    place: "",
    depth: 0,
    link: null,
    inControl: false,
    inHeading: false,
  };
  // The classes of the card itself encode its state or its number, so they are left out of the positions.
  if (parts.length === 1) read(tree.childrenOf(first), positionOf(first, first.localName, 0, outside));
  else read(parts, { ...outside, block: first.parentElement ?? first });
  return lines;
}
