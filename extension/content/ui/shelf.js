/**
 * A titled row of buttons, of which only the first few show until the shopper asks for more.
 * A button lasts as long as its key, so it keeps the focus when the reviews change.
 * @template Key
 * @param {{ name: "chips" | "picks", title: string, limit: number, onChoose: (key: Key) => void }} options
 */
function createShelf({ name, title, limit, onChoose }) {
  const note = make("span", { class: "muted" });
  const more = make("button", { type: "button", class: "link more" });
  const row = make("div", { class: name, role: "group", "aria-label": title }, more);
  const element = make(
    "div",
    { class: "shelf" },
    make("div", { class: "heading" }, make("b", {}, title), " ", note),
    row,
  );
  /** @type {Map<Key, HTMLButtonElement>} */
  let buttons = new Map();
  let expanded = false;

  function trim() {
    const all = [...buttons.values()];
    // "1 more" would take the room of the one that it hides.
    const excess = all.length > limit + 1 ? all.length - limit : 0;
    all.forEach((button, index) => {
      button.hidden = excess > 0 && index >= limit && !expanded && button.ariaPressed !== "true";
    });
    more.hidden = excess === 0;
    more.ariaExpanded = String(expanded);
    more.textContent = expanded ? say("showFewer") : say("showMore", excess);
  }

  more.addEventListener("click", () => {
    expanded = !expanded;
    trim();
  });

  /** @param {Key} key */
  function createButton(key) {
    const button = make("button", { type: "button" });
    button.addEventListener("click", () => onChoose(key));
    return button;
  }

  /**
   * @param {{ key: Key, attributes: Record<string, string>, content: (Node | string)[] }[]} entries
   * @param {string} remark
   */
  function update(entries, remark) {
    const focused = /** @type {HTMLElement | null} */ (row.querySelector(":focus"));
    const previous = buttons;
    buttons = new Map();
    entries.forEach(({ key, attributes, content }, index) => {
      const button = previous.get(key) ?? createButton(key);
      for (const [attribute, value] of Object.entries(attributes)) button.setAttribute(attribute, value);
      button.replaceChildren(...content);
      if (row.children[index] !== button) row.children[index]?.before(button);
      buttons.set(key, button);
    });
    for (const [key, button] of previous) if (!buttons.has(key)) button.remove();
    note.textContent = remark;
    element.hidden = entries.length === 0;
    trim();
    focused?.focus({ preventScroll: true });
  }

  return { element, update, focus: (/** @type {Key} */ key) => buttons.get(key)?.focus() };
}
