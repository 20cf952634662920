/**
 * Runs `change`, then scrolls so that what the shopper was reading or had focused is where it was on the screen.
 * @param {FoundList[]} lists
 * @param {() => void} change
 */
function keepPlace(lists, change) {
  // The top of the window is often under a fixed header, and what is there has been read.
  const READING_LINE = 0.25;

  /** @param {Node} node */
  const parentOf = (node) => (node.parentNode instanceof ShadowRoot ? node.parentNode.host : node.parentElement);

  /** @param {Element} element The ancestors that have been scrolled, innermost first. */
  function scrolledAround(element) {
    const found = [];
    for (let box = parentOf(element); box; box = parentOf(box)) if (box.scrollTop || box.scrollLeft) found.push(box);
    return found;
  }

  /** @param {Element} element */
  function isOnScreen(element) {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  }

  /** @param {Element} element Whether it shows at its own leading edge, which a scrolled box may have clipped. */
  function startShows(element) {
    const { top, left, right, width } = element.getBoundingClientRect();
    const frames = scrolledAround(element).filter((box) => box !== document.scrollingElement);
    const middle = left + width / 2;
    return (
      top >= 0 &&
      right > 0 &&
      frames
        .map((box) => box.getBoundingClientRect())
        .every((box) => top >= box.top - 1 && box.left < middle && middle < box.right)
    );
  }

  /** @param {HTMLElement[]} elements One list's, as they stand. */
  function beingRead(elements) {
    // Whoever can see the start of a list, or has not reached it, is best served by seeing its new first review.
    if (elements.length === 0 || startShows(elements[0])) return undefined;
    const showing = elements.filter(isOnScreen);
    const line = innerHeight * READING_LINE;
    const across = showing.find((element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      return top < 0 && bottom > line && height > innerHeight / 2;
    });
    return across ?? showing.find(startShows) ?? showing.at(-1);
  }

  const standing = lists.map(({ container, reviews }) => {
    const elements = new Set(reviews.map(({ element }) => /** @type {Element} */ (element)));
    return /** @type {HTMLElement[]} */ ([...container.children].filter((child) => elements.has(child)));
  });
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const selection = getSelection();
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = selection?.type === "Range" ? selection : {};
  const selected = standing.flat().find((element) => anchorNode && element.contains(anchorNode));
  const inUse = standing
    .flat()
    .find((element) => (element.matches(":focus-within") || element === selected) && isOnScreen(element));
  const anchor = inUse ?? standing.map(beingRead).find(Boolean);
  const before = anchor?.getBoundingClientRect();
  const unscrolled = lists.flatMap(({ container }) =>
    [container, parentOf(container)].filter((box) => box instanceof Element && box.scrollLeft === 0),
  );

  change();

  // Every move drops the selection.
  if (anchorNode && focusNode && selected?.contains(focusNode) && selection?.anchorNode !== anchorNode) {
    selection?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
  }
  // A browser without moveBefore drops the focus of what is moved.
  if (focused instanceof HTMLElement && focused !== document.body && !focused.matches(":focus"))
    focused.focus({ preventScroll: true });
  if (!anchor || !before) {
    // A carousel that snaps would follow its former first card to that card's new place.
    for (const box of /** @type {Element[]} */ (unscrolled))
      if (box.scrollLeft !== 0) box.scrollTo({ left: 0, behavior: "instant" });
    return;
  }
  for (let box = parentOf(anchor); box; box = parentOf(box)) {
    const { top, left } = anchor.getBoundingClientRect();
    if (Math.abs(top - before.top) < 1 && Math.abs(left - before.left) < 1) return;
    const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow);
    if (scrolls) box.scrollBy({ top: top - before.top, left: left - before.left, behavior: "instant" });
  }
}
