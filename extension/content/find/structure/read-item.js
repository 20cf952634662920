/**
 * @param {Item} item
 * @param {Reading} reading What has been learned of its list.
 * @returns {Card}
 */
function readItem(item, { template, rating }) {
  const { parts, lines } = item;
  const body = bodyLinesOf(item, template);
  const above = body.length > 0 ? lines.slice(0, lines.indexOf(body[0])) : lines;
  const title =
    above.find(({ place }) => place === template.title?.place) ??
    above.find(({ kind, place }) => kind === template.title?.kind && !template.fields.has(place));

  /** @param {Line} line @param {Line | undefined} next Whether they are one line on screen, as with a word in bold. */
  const runsInto = (line, next) =>
    next &&
    line.owner !== next.owner &&
    [line, next].some(({ owner }, i) => !prose.BREAKS.test(owner.localName) && [next, line][i].owner.contains(owner));
  const { text, expands } = prose.read(
    body.flatMap((line, i) => [...line.nodes, runsInto(line, body[i + 1]) ? "" : "\n"]),
  );
  const after = lines[lines.indexOf(body[body.length - 1]) + 1];
  const isLabel =
    body.length > 0 &&
    after &&
    prose.LABEL.test(after.text) &&
    (after.link || template.isStock(after) || !wording.isName(after.text) || !after.text.includes(" "));
  const dots = isLabel && /^(\.{3}|…)/.test(after.text) && !wording.trailsOff(text) ? "…" : "";
  return {
    element: /** @type {HTMLElement} */ (parts[0]),
    ...(parts.length > 1 && { companions: parts.slice(1) }),
    textElements: [...new Set([...(title ? [title] : []), ...body].map(({ owner }) => owner))],
    title: title?.text ?? null,
    text: text + dots,
    rating: rating?.of(item) ?? null,
    expands: expands || Boolean(isLabel && body[body.length - 1].owner.contains(after.owner)),
    hasControlAfter: Boolean(isLabel),
  };
}
