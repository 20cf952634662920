import * as tree from "../../tree.js";
import * as tally from "../stats.js";
import * as prose from "../text/prose.js";

/** @import { Address, Line } from "./structure-types.js" */

/** These stand inside a body. Any other element may be the box around one. */
const FLOWING = /^(p|span|a|b|i|u|s|q|em|strong|font|mark|[ou]l|li|blockquote|h\d)$/;

const LONGEST_BUTTON = 70;

/** @param {Element} element A whole card or a body may be one too, which opens when it is pressed. */
const isButton = (element) =>
  (element.localName === "button" || element.localName === "label" || element.role === "button") &&
  tree.textOf(element).length <= LONGEST_BUTTON;

/** @param {Node} node */
const isWritten = (node) => node instanceof Text && /\S/.test(node.data);

/** @param {Node} node Whether it may be a field of its own, such as a title or "Read more", at an end of a line. */
const standsOut = (node) =>
  node instanceof Element && node.matches("[class], b, strong, time, a, button") && !/:\s*$/.test(node.textContent);

/** @param {Element} element @param {string} name @param {number} nth @param {Address} outer @returns {Address} */
function addressOf(element, name, nth, outer) {
  const tag = element.localName;
  const named = name !== tag;
  return {
    owner: element,
    home: FLOWING.test(tag) ? outer.home : element,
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

/** @param {Node[]} run Inline nodes. @returns {[number, number]} Those that are one line, as a range. */
function writtenRange(run) {
  const written = run.filter(isWritten);
  if (written.length === 0) return [0, 0];
  if (run.length === 1) return [0, 1];
  const size = (/** @type {Node} */ node) => node.textContent?.trim().length ?? 0;
  // In "by <name> on <date> <body>" the loose words only join fields.
  const fields = run.filter((node) => node.nodeName === "SPAN" && size(node) > 0);
  if (fields.length > 2 && tally.sum(written, size) < 25) return [0, 0];
  let start = run.findIndex((node) => size(node) > 0);
  let end = run.findLastIndex((node) => size(node) > 0) + 1;
  while (standsOut(run[start])) start++;
  while (standsOut(run[end - 1])) end--;
  return [start, end];
}

/**
 * Splits what may be a review into lines: stretches of text that belong together, each with its address.
 * @type {(parts: Element[]) => Line[]}
 */
export function linesOf(parts) {
  /** @type {Line[]} */
  const lines = [];

  /** @param {Node[]} nodes @param {Address} address Their parent's. */
  function read(nodes, address) {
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
      if (node.firstChild || node.shadowRoot) read(tree.childrenOf(node), addressOf(node, name, nth, address));
    }

    function endRun() {
      const [start, end] = writtenRange(run);
      run.slice(0, start).forEach(enter);
      if (end > start) {
        const nodes = run.slice(start, end);
        const text = nodes
          .map((node) => node.textContent)
          .join("")
          .replace(/\s+/g, " ")
          .trim();
        lines.push({ ...address, place: `${address.place}#${count++}`, nodes, text });
      }
      run.slice(end).forEach(enter);
      run = [];
    }

    for (const node of nodes) {
      if (node instanceof Text) run.push(node);
      else if (!(node instanceof Element) || prose.SILENT.test(node.localName)) continue;
      else if (!prose.BREAKS.test(node.localName)) run.push(node);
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
    home: first,
    name: "",
    kind: "",
    place: "",
    depth: 0,
    link: null,
    inControl: false,
    inHeading: false,
  };
  // The classes of the card itself tell its state or its number, so they are left out of the addresses.
  if (parts.length === 1) read(tree.childrenOf(first), addressOf(first, first.localName, 0, outside));
  else read(parts, { ...outside, home: first.parentElement ?? first });
  return lines;
}
