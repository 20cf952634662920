import * as pageStyles from "../page-styles.js";
import * as tree from "../tree.js";
import { isCarousel } from "./carousels.js";
import { clippingBox, resistsOrder } from "./obstacles.js";
import { joinRows } from "./rows.js";

/** @import { FoundList } from "../find/find-types.js" */
/** @import { SurveyedList } from "../run-types.js" */

/**
 * Whether the shop shows a review. It may hide the card and leave the wrappers around it.
 * @param {Element} element
 * @returns {boolean}
 */
function isShown(element) {
  if (!tree.isShown(element)) return false;
  const children = tree
    .childrenOf(element)
    .filter((node) => node instanceof Element || /\S/.test(node.nodeValue ?? ""));
  const [only] = children.filter((node) => !(node instanceof Comment));
  const isWrapper = only instanceof Element && children.every((node) => node === only || node instanceof Comment);
  return !isWrapper || isShown(only);
}

/** @param {SurveyedList} list */
const shownCards = ({ reviews }) => reviews.filter(({ shown }) => shown).map(({ element }) => element);

/**
 * A list that could not be rearranged is tried again when this changes. None of it depends on our own styles.
 * @param {SurveyedList} list
 */
const circumstancesOf = (list) => `${innerWidth} ${list.reviews.length} ${shownCards(list).length}`;

/**
 * Finds out which reviews the shop shows, and which lists may be rearranged.
 * @param {(container: Node) => boolean} isLooping Whether the shop has been seen to move a list's cards round.
 */
export function createSurveyor(isLooping) {
  /** @type {WeakMap<Node, Set<string>>} By container, the circumstances of each failure to rearrange it. */
  const failures = new WeakMap();
  /** @type {WeakMap<Node, { box: Element, size: string }>} */
  const clipped = new WeakMap();

  /**
   * Our badges may be what pushes a card out of sight. The list then stays fixed until the box changes, since it
   * would otherwise fit with small badges, get large ones again, and so on for ever.
   * @param {SurveyedList} list
   */
  function isClipped(list) {
    /** @param {Element} box */
    const size = (box) => `${box.clientWidth} ${box.clientHeight} ${list.reviews.length}`;
    const known = clipped.get(list.container);
    if (known && known.size === size(known.box)) return true;
    const box = clippingBox(shownCards(list).filter((card) => !pageStyles.get("hidden").has(card)));
    if (box) clipped.set(list.container, { box, size: size(box) });
    else clipped.delete(list.container);
    return box !== undefined;
  }

  /** @param {FoundList} list @returns {SurveyedList} Fixed only if it is a carousel. */
  function withShown(list) {
    const { container } = list;
    const turns = isCarousel(list) || isLooping(container);
    // A carousel may hide the slides that are not in its window, and they are still there to be read.
    const reviews = list.reviews.map((review) => ({
      ...review,
      shown: turns ? tree.isShown(container) : isShown(review.element),
    }));
    return { container, reviews, rows: [], fixed: turns };
  }

  /** @param {FoundList} list */
  function inspect(list) {
    const surveyed = withShown(list);
    return { ...surveyed, fixed: surveyed.fixed || resistsOrder(shownCards(surveyed)) };
  }

  /** @param {SurveyedList} list */
  const hasFailed = (list) => failures.get(list.container)?.has(circumstancesOf(list)) ?? false;

  return {
    /**
     * @param {FoundList[]} lists Laid out as the shop has them.
     * @returns {SurveyedList[]}
     */
    survey(lists) {
      const inspected = pageStyles.without(["hidden"], () => lists.map(inspect));
      for (const list of inspected) list.fixed ||= isClipped(list) || hasFailed(list);
      if (inspected.length === 1) return inspected;
      const joined = pageStyles.without(["hidden"], () => joinRows(inspected));
      // Rows that cannot be ordered as one may still be ordered each by itself.
      return joined.flatMap((list) =>
        list.rows.length > 0 && hasFailed(list)
          ? inspected.filter(({ container }) => list.rows.some((row) => row === container))
          : list,
      );
    },

    /** @param {FoundList[]} lists Their reviews that the shop shows, whatever ReviewRank has hidden. */
    shownIn: (lists) =>
      pageStyles.without(["hidden"], () =>
        lists.flatMap((list) => withShown(list).reviews.filter(({ shown }) => shown)),
      ),

    /** @param {SurveyedList} list Its cards did not end up where they should have. */
    noteFailure: (list) =>
      failures.set(list.container, new Set(failures.get(list.container)).add(circumstancesOf(list))),

    /**
     * A summary of what a survey depends on that is cheap to take, to tell whether another is needed.
     * @param {SurveyedList[]} lists
     */
    signature(lists) {
      /** @param {SurveyedList} list */
      function summary(list) {
        if (isCarousel(list) || isLooping(list.container)) return `turns ${tree.isShown(list.container)}`;
        const cards = list.reviews.map(({ element }) => element);
        return cards.map((card) => isShown(card) && `${getComputedStyle(card).position} ${card.style.order}`).join();
      }
      const summaries = pageStyles.without(["hidden"], () => lists.map(summary));
      return lists.map((list, i) => `${summaries[i]} ${!summaries[i].startsWith("turns") && isClipped(list)}`).join();
    },
  };
}
