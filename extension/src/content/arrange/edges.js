// Shops style cards by position: a rule above all but the first, no margin after the last of a row. Such an edge
// belongs to the place, so a card that is shown in another place takes that place's edges.

/** @import { Move } from "./arrange-types.js" */

/**
 * @param {Element} box
 * @param {boolean} withMargins
 */
export function readEdges(box, withMargins) {
  const style = getComputedStyle(box);
  /** @param {string[]} sides */
  const read = (sides) =>
    sides.flatMap((side) =>
      ["border", "padding", ...(withMargins ? ["margin"] : [])].map(
        (name) => `${name}-${side}: ${style.getPropertyValue(`${name}-${side}`)};`,
      ),
    );
  return {
    opening: read(["top", "left"]),
    closing: read(["bottom", "right"]),
    name: box.getAttribute("class"),
    background: style.backgroundColor,
  };
}

/**
 * The declarations that give a box the edges of its new place.
 * @param {ReturnType<typeof readEdges>[]} edges Of every box.
 * @param {Move} move
 */
export function edgesFor(edges, { index, opens, closes }) {
  const own = edges[index];
  /**
   * @param {"opening" | "closing"} side
   * @param {number} place
   */
  function differences(side, place) {
    const wanted = edges[place];
    // A featured review has a frame of its own, which goes with it.
    if (own.name !== wanted.name && own.background !== wanted.background) return [];
    return wanted[side].filter((declaration, i) => declaration !== own[side][i]);
  }
  return [...differences("opening", opens), ...differences("closing", closes)].join(" ");
}
