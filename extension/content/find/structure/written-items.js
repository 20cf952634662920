/**
 * The items that fit a list's template, each with its body set apart. None, unless people seem to have written them.
 * @param {Item[]} sample
 * @param {Template} template
 * @returns {ReadItem[]}
 */
function writtenItems(sample, template) {
  const items = sample.filter(template.fits).map((item) => {
    const body = bodyLinesOf(item, template);
    const others = item.lines.filter((line) => !body.includes(line));
    return { ...item, body, others, text: body.map(({ text }) => text).join(" ") };
  });
  return items.length >= sample.length / 2 && areWritten(items, template) ? items : [];
}
