/**
 * Whether the shop styles an element's children by their position, so that a new first child would deform them.
 * @param {Element | ShadowRoot} parent
 */
function countsChildren(parent) {
  const TELLING = ["display", "float", "position", "width", "order", "grid-area", "font-size", "font-weight", "color"];
  const styles = [...parent.children].map((child) => getComputedStyle(child));
  const look = () => styles.map((style) => TELLING.map((name) => style.getPropertyValue(name))).join();

  const before = look();
  const trial = make("template", {}); // It counts as a child, and takes no room.
  parent.prepend(trial);
  const after = look();
  trial.remove();
  return after !== before;
}
