/**
 * Lets a card of fixed height, and the carousel around it, grow where a badge has pushed its last lines out.
 * @param {{ host: HTMLElement, element: HTMLElement }[]} badges Each with its review's element.
 */
function makeRoom(badges) {
  const LEVELS_ABOVE_REVIEW = 2;
  const grown = pageMarks.bearers("grown").filter((box) => box.isConnected);
  const pushed = badges.reduce((most, { host }) => Math.max(most, host.offsetHeight), 0) * 1.5; // With a gap below it.

  /** @param {Element} box What overflows by more is clipped or scrolled on purpose. */
  function isTight(box) {
    const overflow = box.scrollHeight - box.clientHeight;
    return overflow > 2 && overflow <= pushed && box !== document.body && box !== document.documentElement;
  }

  /** @param {Iterable<Element | null>} boxes */
  function grow(boxes) {
    for (const box of new Set(boxes)) if (box && isTight(box)) grown.push(box);
    pageMarks.set("grown", grown);
  }

  const cards = [];
  for (const { host, element } of badges) {
    for (let box = host.parentElement; box && box !== element; box = box.parentElement) cards.push(box);
  }
  grow(cards);
  /** @type {(Element | null)[]} */
  let level = badges.map(({ element }) => element);
  for (let above = 0; above <= LEVELS_ABOVE_REVIEW; above++) {
    grow(level);
    level = [...new Set(level)].map((box) => box?.parentElement ?? null);
  }
}
