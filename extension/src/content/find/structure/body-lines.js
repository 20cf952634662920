import * as tree from "../../tree.js";
import * as stats from "../stats.js";
import { isDate } from "../text/dates.js";
import * as wording from "../text/wording.js";

/** @import { Item, Line, Template } from "./structure-types.js" */

/**
 * The lines of an item that are the review's body.
 * @param {Item} item
 * @param {Template} template
 * @returns {Line[]}
 */
export function bodyLinesOf({ lines }, template) {
  const { body, fields, datesAndRatings, usualKinds, besideBody, isBoilerplate, weigh } = template;
  const LONGEST_FIELD = 60;
  const OPENING = 30;

  /** @param {Line} line */
  function likelihood(line) {
    if (line.place === body.place) return 3 * Math.max(weigh(line), 0.3);
    // Long or translated reviews may have different markup. A line of that kind never occurs beside the usual body.
    const isName = line.depth !== body.depth && wording.isName(line.text);
    if (line.kind !== body.kind) return besideBody.has(line.kind) || isName ? 0 : weigh(line) / 100;
    if (fields.has(line.place) && line.text.length < LONGEST_FIELD) return 0;
    // A reply may have a review's markup, but is nested deeper.
    return weigh(line) / (1 + Math.abs(line.depth - body.depth)) ** 3;
  }

  /**
   * The hidden full text of a line that is cut short, or else the line itself.
   * @param {Line} shown
   */
  function fullCopyOf(shown) {
    if (!lines.some(({ owner, text }) => owner === shown.owner && wording.endsInEllipsis(text))) return shown;
    const opening = shown.text.slice(0, OPENING);
    const isFull = (/** @type {Line} */ { owner, text }) =>
      owner !== shown.owner && text.startsWith(opening) && !wording.endsInEllipsis(text);
    return lines.find(isFull) ?? shown;
  }

  // Component libraries give all text the same first class, so the later classes are compared too.
  const likeliest = stats.maxBy(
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

  /**
   * The box that holds a line and the caption before it.
   * @param {Line} line
   */
  function captionedBox(line) {
    const caption = lines[lines.indexOf(line) - 1];
    if (!caption || !isBoilerplate(caption)) return undefined;
    const box = line.owner.contains(caption.owner) ? line.owner : withWrappers(line.owner).parentElement;
    return box?.contains(caption.owner) ? withWrappers(box) : undefined;
  }

  /**
   * The box that holds only a line and an icon, such as a smile or a frown.
   * @param {Line} line
   */
  function iconBox({ owner }) {
    const [icon, box] = [owner.previousElementSibling, owner.parentElement];
    const hasIcon = icon && (icon.localName === "svg" || icon.querySelector("svg"));
    return hasIcon && box && tree.textOf(box) === tree.textOf(owner) ? withWrappers(box) : undefined;
  }

  /** @param {Line} line */
  function isFurtherParagraph({ owner, block, kind, name }) {
    if (kind !== core.kind) return block === core.block && name === core.name && !usualKinds.has(kind);
    if (owner.className !== core.owner.className) return false;
    const inLikeBox =
      block.parentNode === core.block.parentNode && block.className && tree.nameOf(block) === tree.nameOf(core.block);
    return owner.parentNode === core.owner.parentNode || block === core.block || inLikeBox;
  }

  /**
   * Whether a line is in another section of the body. "Pros" and "Cons" are similar boxes, each under a caption.
   * @param {Line} line
   */
  function isFurtherSection(line) {
    if (tree.nameOf(line.owner) !== tree.nameOf(core.owner)) return false;
    const [box, coreBox] = [line, core].map((section) => captionedBox(section) ?? iconBox(section));
    return box && coreBox && box.parentNode === coreBox.parentNode;
  }

  /**
   * How many of the neighbouring lines belong to the body. Labels and fields count only if more of the body follows.
   * @param {Line[]} outward
   */
  function reach(outward) {
    let reached = 0;
    for (const [i, line] of outward.entries()) {
      const isInside = core.owner.contains(line.owner);
      // A review set out like a form has captions over these too, and they are no sections of the body.
      if (!isInside && datesAndRatings.has(line.place)) break;
      const isField = fields.has(line.place) && !captionedBox(line) && !isFurtherSection(line);
      if (
        (isBoilerplate(line) && (line.text.length < LONGEST_FIELD || line.kind !== core.kind)) ||
        (isField && isInside)
      )
        continue;
      if (isField || !(isInside || isFurtherParagraph(line) || isFurtherSection(line))) break;
      if (!isDate(line.text) || wording.hasSentence(line.text)) reached = i + 1;
    }
    return reached;
  }

  const at = lines.indexOf(core);
  return lines.slice(at - reach(lines.slice(0, at).reverse()), at + 1 + reach(lines.slice(at + 1)));
}
