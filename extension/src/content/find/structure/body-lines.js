import * as tree from "../../tree.js";
import * as tally from "../stats.js";
import * as wording from "../text/wording.js";

/** @import { Item, Line, Template } from "./structure-types.js" */

/**
 * The lines of an item that are the review's body.
 * @param {Item} item
 * @param {Template} template
 * @returns {Line[]}
 */
export function bodyLinesOf({ lines }, { body, fields, usualKinds, besideBody, isStock, weigh }) {
  const LONGEST_FIELD = 60;
  const OPENING = 30;

  /** @param {Line} line */
  function likelihood(line) {
    if (line.place === body.place) return 3 * Math.max(weigh(line), 0.3);
    // Shops wrap long or translated reviews otherwise. Such a kind of line never stands beside the usual body.
    const isName = line.depth !== body.depth && wording.isName(line.text);
    if (line.kind !== body.kind) return besideBody.has(line.kind) || isName ? 0 : weigh(line) / 100;
    if (fields.has(line.place) && line.text.length < LONGEST_FIELD) return 0;
    // A reply may be made like a review, but lies deeper.
    return weigh(line) / (1 + Math.abs(line.depth - body.depth)) ** 3;
  }

  /** @param {Line} shown If it is cut short, the full text may be hidden beside it. */
  function fullCopyOf(shown) {
    if (!lines.some(({ owner, text }) => owner === shown.owner && wording.trailsOff(text))) return shown;
    const opening = shown.text.slice(0, OPENING);
    const isFull = (/** @type {Line} */ { owner, text }) =>
      owner !== shown.owner && text.startsWith(opening) && !wording.trailsOff(text);
    return lines.find(isFull) ?? shown;
  }

  // Libraries give every text one first class, and tell them apart by the later ones.
  const likeliest = tally.best(
    lines,
    (line) => likelihood(line) * (line.owner.className === body.owner.className ? 1 : 0.1),
  );
  if (!likeliest) return [];
  const core = fullCopyOf(likeliest);

  /** @param {Element} element @returns {Element} The outermost one that holds nothing else. */
  function withWrappers(element) {
    const parent = element.parentElement;
    return parent && tree.textOf(parent) === tree.textOf(element) ? withWrappers(parent) : element;
  }

  /** @param {Line} line The box that holds it and the caption before it. */
  function captionedBox(line) {
    const caption = lines[lines.indexOf(line) - 1];
    if (!caption || !isStock(caption)) return undefined;
    const box = line.owner.contains(caption.owner) ? line.owner : withWrappers(line.owner).parentElement;
    return box?.contains(caption.owner) ? withWrappers(box) : undefined;
  }

  /** @param {Line} line The box that holds only it and an icon, such as a smile or a frown. */
  function iconBox({ owner }) {
    const [icon, box] = [owner.previousElementSibling, owner.parentElement];
    const hasIcon = icon && (icon.localName === "svg" || icon.querySelector("svg"));
    return hasIcon && box && tree.textOf(box) === tree.textOf(owner) ? withWrappers(box) : undefined;
  }

  /** @param {Line} line */
  function isFurtherParagraph({ owner, home, kind, name }) {
    if (kind !== core.kind) return home === core.home && name === core.name && !usualKinds.has(kind);
    if (owner.className !== core.owner.className) return false;
    const inLikeBox =
      home.parentNode === core.home.parentNode && home.className && tree.nameOf(home) === tree.nameOf(core.home);
    return owner.parentNode === core.owner.parentNode || home === core.home || inLikeBox;
  }

  /** @param {Line} line "Pros" and "Cons" are boxes of one make, each under a caption. */
  function isFurtherSection(line) {
    if (tree.nameOf(line.owner) !== tree.nameOf(core.owner)) return false;
    const [box, coreBox] = [line, core].map((section) => captionedBox(section) ?? iconBox(section));
    return box && coreBox && box.parentNode === coreBox.parentNode;
  }

  /** @param {Line[]} outward How many of them the body takes in. Labels and fields count only if more of it follows. */
  function reach(outward) {
    let reached = 0;
    for (const [i, line] of outward.entries()) {
      const isInside = core.owner.contains(line.owner);
      const isField = fields.has(line.place) && !captionedBox(line) && !isFurtherSection(line);
      if ((isStock(line) && (line.text.length < LONGEST_FIELD || line.kind !== core.kind)) || (isField && isInside))
        continue;
      if (isField || !(isInside || isFurtherParagraph(line) || isFurtherSection(line))) break;
      if (!wording.isDate(line.text) || wording.hasSentence(line.text)) reached = i + 1;
    }
    return reached;
  }

  const at = lines.indexOf(core);
  return lines.slice(at - reach(lines.slice(0, at).reverse()), at + 1 + reach(lines.slice(at + 1)));
}
