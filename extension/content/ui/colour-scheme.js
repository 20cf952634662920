/** Whether the shop is light or dark where its reviews stand, which the system's preference does not tell. */
const colourScheme = (() => {
  /**
   * Judges by the text, since a background may be an image, a gradient or some ancestor's.
   * @param {FoundReview} review
   * @returns {"light" | "dark"}
   */
  function of(review) {
    const colour = getComputedStyle(review.textElements.at(-1) ?? review.element).color;
    return lightness(colour) > 0.58 ? "dark" : "light";
  }

  /**
   * From 0 to 1, for a computed colour: `rgb()`, `color()`, or a notation that opens with its lightness.
   * @param {string} colour
   */
  function lightness(colour) {
    const [first = 0, second = 0, third = 0] = (colour.match(/(?<=[( ])-?[\d.]+/g) ?? []).map(Number);
    if (colour.startsWith("ok")) return first;
    if (colour.startsWith("l")) return first / 100;
    return (0.3 * first + 0.59 * second + 0.11 * third) / (colour.startsWith("rgb") ? 255 : 1);
  }

  /**
   * An unseen element that inherits the shop's colour, and so learns of a change of theme without observing anything.
   * @param {() => void} onChange
   */
  function probe(onChange) {
    const element = make("span", { class: "probe" });
    element.addEventListener("transitionend", onChange);
    return element;
  }

  return { of, probe };
})();
