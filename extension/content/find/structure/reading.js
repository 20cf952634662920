/**
 * All that the items of a list can teach about how to read them.
 * @param {Item[]} sample
 * @param {(line: Line) => boolean} [isBody] Says so of some lines, where the page has declared them.
 * @returns {Reading | null}
 */
function learnReading(sample, isBody) {
  const template = learnTemplate(sample, isBody);
  return template && { template, rating: learnRating(sample) };
}
