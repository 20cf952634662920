import * as tree from "../tree.js";
import * as stats from "./stats.js";
import { shortTexts } from "./text/short-texts.js";
import * as wording from "./text/wording.js";

/** @import { FoundList } from "./find-types.js" */

/**
 * Whether lists of reviews are those that a search page quotes under each of its products, which have prices of their
 * own. Such reviews cannot be compared with one another.
 * @param {FoundList[]} lists
 */
export function areOfManyProducts(lists) {
  if (lists.length < 3) return false;
  const holds = stats.groupCounts(lists.map(({ reviews }) => tree.ancestorsOf(reviews[0].element)));
  /** @param {FoundList} list */
  function hasOwnPrice({ reviews }) {
    const own = tree.ancestorsOf(reviews[0].element).find((up) => holds.get(up) === 1);
    const isInReview = (/** @type {Text} */ text) => reviews.some(({ element }) => element.contains(text));
    return own && shortTexts(own).some((text) => wording.hasPrice(text.data) && !isInReview(text));
  }
  return stats.share(lists, hasOwnPrice) > 0.5;
}
