import * as tree from "../../tree.js";

const SHAPE = ["display", "float", "position", "order", "grid-area", "font-size", "font-weight", "color", "width"];
const SPACING = [
  "margin-top",
  "margin-bottom",
  "padding-top",
  "padding-bottom",
  "border-top-width",
  "border-bottom-width",
];

/**
 * Whether the shop styles an element's children by their position, so that one more would change them.
 * @param {Element | ShadowRoot} parent
 * @param {Element | null} follower What the new child would stand before.
 * @param {{ spacing: boolean }} options Whether a change of their margins, padding or rules counts too.
 */
export function disturbs(parent, follower, { spacing }) {
  const properties = spacing ? [...SHAPE, ...SPACING] : SHAPE;
  const styles = [...parent.children].filter((child) => !tree.isOurs(child)).map((child) => getComputedStyle(child));
  const snapshot = () => styles.map((style) => properties.map((name) => style.getPropertyValue(name))).join();

  const before = snapshot();
  const trial = document.createElement("reviewrank-trial");
  trial.style.setProperty("display", "none", "important");
  parent.insertBefore(trial, follower);
  const after = snapshot();
  trial.remove();
  return after !== before;
}
