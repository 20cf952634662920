/**
 * Builds an element. Strings become text nodes, so a review's words are never read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | null)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name] ?? "");
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} onClick
 * @param {...string} label
 */
export function makeButton(attributes, onClick, ...label) {
  const button = make("button", { type: "button", ...attributes }, ...label);
  button.addEventListener("click", onClick);
  return button;
}
