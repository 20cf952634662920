import * as pageStyles from "../../page-styles.js";

/**
 * Gives a card of a set height, and the carousel around it, as much more height as a badge takes from its text.
 * @param {{ host: HTMLElement, element: HTMLElement }[]} badges Each with its review's element.
 */
export function makeRoom(badges) {
  const LEVELS_ABOVE_REVIEW = 3;

  /**
   * The boxes around a badge, innermost first, up to but not including one with a second row.
   * @param {(typeof badges)[number]} badge
   */
  function boxesAround({ host, element }) {
    const boxes = [];
    for (let box = host.parentElement; box && box !== element; box = box.parentElement) boxes.push(box);
    boxes.push(element);
    let box = element.parentElement;
    for (let level = 0; level < LEVELS_ABOVE_REVIEW && box && box !== document.body; level++) {
      if (box.offsetHeight >= 2 * element.offsetHeight) break;
      boxes.push(box);
      box = box.parentElement;
    }
    return boxes;
  }

  /**
   * @param {Element} box
   * @param {"height" | "minHeight"} property
   */
  function pixels(box, property) {
    return Math.ceil(Number(getComputedStyle(box)[property].replace("px", ""))) || 0;
  }

  pageStyles.set("grown", []);
  const lists = [...Map.groupBy(badges, ({ element }) => element.parentNode).values()].flatMap((list) => {
    const sample = list.find(({ element }) => element.offsetHeight > 0);
    if (!sample) return [];
    return { list, sample, before: boxesAround(sample).map((box) => ({ box, height: box.offsetHeight })) };
  });

  // A computed style does not tell whether a height is fixed. A box that stays as it is around a huge badge does.
  for (const { sample } of lists) sample.host.toggleAttribute("data-huge", true);
  const limits = lists.map(({ before }) =>
    before.map(({ box, height }) => {
      if (box.offsetHeight === height) return "height";
      // The spare room under a `min-height` is often kept for a footer that is placed absolutely.
      return pixels(box, "minHeight") > 0 ? "minHeight" : null;
    }),
  );
  for (const { sample } of lists) sample.host.toggleAttribute("data-huge", false);

  /** @type {Map<Element, string>} */
  const wanted = new Map();
  lists.forEach(({ list }, index) => {
    if (!limits[index].some(Boolean)) return;
    const room = list.reduce((most, { host }) => Math.max(most, host.offsetHeight), 0);
    for (const [level, box] of list.flatMap((badge) => [...boxesAround(badge).entries()])) {
      const limit = limits[index][level];
      const height = limit ? pixels(box, limit) : 0;
      if (height > 0) wanted.set(box, String(height + room));
    }
  });
  pageStyles.set("grown", wanted);
}
