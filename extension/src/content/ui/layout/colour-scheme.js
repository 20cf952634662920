// Whether the shop is light or dark where its reviews stand, which the system's preference does not tell.

import { make } from "../../../shared/elements.js";

/** @import { FoundReview } from "../../find/find-types.js" */

/**
 * Judges by the text, since a background may be an image or a gradient. Only grey text needs the background too.
 * @param {FoundReview} review
 * @returns {"light" | "dark"}
 */
export function detect(review) {
  const element = review.textElements.at(-1) ?? review.element;
  const text = lightness(getComputedStyle(element).color);
  const background = text > 0.4 && text < 0.7 ? backgroundOf(element) : 0.5;
  return text > background ? "dark" : "light";
}

/** @param {Element} element */
function backgroundOf(element) {
  for (let box = /** @type {Element | null} */ (element); box; box = box.parentElement) {
    const colour = getComputedStyle(box).backgroundColor;
    const seeThrough = colour.startsWith("rgba") || colour.includes("/");
    if (!seeThrough) return lightness(colour);
  }
  return 1;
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
 * An invisible element that inherits the shop's colour, and so learns of a change of theme without observing anything.
 * @param {() => void} onChange
 */
export function probe(onChange) {
  const element = make("span", { class: "probe" });
  element.addEventListener("transitionend", onChange);
  return element;
}
