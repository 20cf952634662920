import { make, makeButton } from "../../../shared/elements.js";
import { t } from "../../../shared/i18n.js";

/**
 * A titled row of buttons. `buttonRowStyle` shows as many as suit the bar's width, until the shopper asks for all.
 * A button lasts as long as its key, so it keeps the focus when the reviews change.
 * @template Key
 * @param {{ name: "chips" | "picks", title: string, onChoose: (key: Key) => void }} options
 */
export function createButtonRow({ name, title, onChoose }) {
  const note = make("span", { class: "muted" });
  const more = makeButton({ class: "link more", "aria-expanded": "false" }, toggle);
  const row = make("div", { class: name, role: "group", "aria-label": title }, more);
  const heading = make("div", { class: "heading" }, make("b", {}, title), " ", note);
  const element = make("div", { class: "button-row" }, heading, row);
  /** @type {Map<Key, HTMLButtonElement>} */
  let buttons = new Map();

  function labelMore() {
    more.textContent = more.ariaExpanded === "true" ? t("showFewer") : t("showEvery", buttons.size);
  }

  function toggle() {
    more.ariaExpanded = String(row.classList.toggle("expanded"));
    labelMore();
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
      const button = previous.get(key) ?? makeButton({}, () => onChoose(key));
      for (const [attribute, value] of Object.entries(attributes)) button.setAttribute(attribute, value);
      button.replaceChildren(...content);
      if (row.children[index] !== button) row.children[index]?.before(button);
      buttons.set(key, button);
    });
    for (const [key, button] of previous) if (!buttons.has(key)) button.remove();
    note.textContent = remark;
    element.hidden = entries.length === 0;
    labelMore();
    if (focused && !focused.matches(":focus")) focused.focus({ preventScroll: true });
  }

  return { element, update, focus: (/** @type {Key} */ key) => buttons.get(key)?.focus() };
}
