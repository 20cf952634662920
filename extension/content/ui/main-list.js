/**
 * The list that the bar or the quiet line stands above: the first in sight that is not just a few featured reviews.
 * @param {FoundList[]} lists
 */
function mainList(lists) {
  /** @param {FoundList} list It may be in a closed tab, or be there only for search engines. */
  function isInSight({ container }) {
    const box = container instanceof ShadowRoot ? container.host : container;
    return box.checkVisibility() || getComputedStyle(box).display === "contents";
  }

  const inSight = lists.filter(isInSight);
  const sizes = inSight.map(({ reviews }) => reviews.filter(({ title, text }) => title || text).length);
  const longest = Math.max(...sizes);
  return inSight.find((_, index) => sizes[index] * 3 >= longest);
}
