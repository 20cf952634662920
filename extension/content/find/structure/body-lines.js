/**
 * The lines of an item that are the review's body.
 * @param {Item} item
 * @param {Template} template
 * @returns {Line[]}
 */
function bodyLinesOf({ lines }, { body, fields, usualKinds, besideBody, isStock, weigh }) {
  /** @param {Line} line */
  function likelihood(line) {
    if (line.place === body.place) return 3 * Math.max(weigh(line), 0.3);
    if (line.kind === body.kind)
      return fields.has(line.place) && line.text.length < 60
        ? 0
        : weigh(line) / (1 + Math.abs(line.depth - body.depth)) ** 3;
    // Shops wrap long or translated reviews otherwise. Such a kind of line never stands beside the usual body.
    return besideBody.has(line.kind) ? 0 : weigh(line) / 100;
  }

  const likeliest = tally.best(lines, likelihood);
  if (!likeliest) return [];
  const opening = likeliest.text.slice(0, 30);
  const isFullCopy = (/** @type {Line} */ line) =>
    line.owner !== likeliest.owner && line.text.startsWith(opening) && !wording.trailsOff(line.text);
  const isCut = lines.some(({ owner, text }) => owner === likeliest.owner && wording.trailsOff(text));
  const core = (isCut && lines.find(isFullCopy)) || likeliest;

  /** @param {Line} line "Pros" and "Cons" are boxes of one make, each under a caption. */
  function isCaptioned(line) {
    const caption = lines[lines.indexOf(line) - 1];
    return caption !== undefined && isStock(caption) && line.owner.parentElement?.contains(caption.owner);
  }

  /** @param {Line} line */
  function continues(line) {
    if (core.owner.contains(line.owner)) return true;
    const isSibling = line.owner.parentNode === core.owner.parentNode;
    if (line.kind === core.kind && (isSibling || line.home === core.home)) return true;
    if (
      line.kind === core.kind &&
      line.home.parentNode === core.home.parentNode &&
      tree.nameOf(line.home) === tree.nameOf(core.home)
    )
      return true;
    if (line.home === core.home && line.name === core.name && !usualKinds.has(line.kind)) return true;
    const isCousin = line.owner.parentNode?.parentNode === core.owner.parentNode?.parentNode;
    return (
      isCousin &&
      line.owner.localName === core.owner.localName &&
      isCaptioned(line) &&
      isCaptioned(core) &&
      tree.nameOf(line.owner) === tree.nameOf(core.owner)
    );
  }

  /** @param {Line[]} outward */
  function reach(outward) {
    let reached = 0;
    for (const [i, line] of outward.entries()) {
      if (isStock(line) && line.text.length < 60) continue;
      const isField = fields.has(line.place) && !isCaptioned(line);
      if (isField && core.owner.contains(line.owner)) continue;
      if (isField || !continues(line)) break;
      if (!wording.isDate(line.text) || wording.hasSentence(line.text)) reached = i + 1;
    }
    return reached;
  }

  const at = lines.indexOf(core);
  return lines.slice(at - reach(lines.slice(0, at).reverse()), at + 1 + reach(lines.slice(at + 1)));
}
