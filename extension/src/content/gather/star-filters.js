// Recognises the filters and sorts that choose reviews by their stars.

import * as tree from "../tree.js";

const BY_STARS =
  /critical|negativ|positiv|lowest|highest|worst|kritisch|niedrigste|(rating|stars?|score)\W?_?(asc|desc|low|high)|(low|high)\w*\W?_?(rat|star|score)/i;
const SOME_STARS = /^[1-5]([,|+ -][1-5])*$|^(one|two|three|four|five)_star/i;
const STARS_LABEL = /^\W*[1-5]\W*(star|stern|étoile|estrel|stell|ster|★|つ星|星)|^[★☆\s]+(\W*\d|$)/i;
const LONGEST_LABEL = 50;

/** @param {URL} address */
export function filtersByStars({ pathname, searchParams }) {
  const isFilter = (/** @type {string[]} */ [name, value]) =>
    (/star(?!t)|rating|score/i.test(name) && SOME_STARS.test(value)) ||
    (/star(?!t)|rating|filter|sort|order|sentiment/i.test(name) && BY_STARS.test(value));
  return [...searchParams].some(isFilter) || /\/(negative|positive|critical)-?(reviews)?(\/|$)/.test(pathname);
}

/**
 * Whether a click or a change used such a control of the shop's.
 * @param {Event} event
 */
export function usesStarFilter(event) {
  const path = event.composedPath().filter((target) => target instanceof Element);
  if (path.some((element) => tree.isOurs(element) || element.hasAttribute("data-reviewrank-score"))) return false;
  return path.slice(0, 4).some((element) => {
    const chosen = element instanceof HTMLSelectElement ? element.selectedOptions[0] : element;
    const labels = [chosen && tree.textOf(chosen), element.ariaLabel];
    return labels.some(
      (label) => label && label.length <= LONGEST_LABEL && (STARS_LABEL.test(label) || BY_STARS.test(label)),
    );
  });
}
