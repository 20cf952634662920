import { make, makeButton } from "../../../shared/elements.js";
import { formatNumber, t } from "../../../shared/i18n.js";

/**
 * A titled group of buttons. `buttonRowStyle` shows the first few until the shopper asks for all. That control comes
 * before the buttons, so Tab leads on to those that it reveals. A button lasts as long as its key, so it keeps the
 * focus when the reviews change.
 * @template Key
 * @param {{ name: string, title: string, onChoose: (key: Key) => void }} options
 */
export function createButtonRow({ name, title, onChoose }) {
  const note = make("span", { class: "muted note" });
  const more = makeButton({ class: "link more", "aria-expanded": "false" }, toggle);
  const row = make("div", { class: "entries" });
  const heading = make("div", { class: "heading" }, make("b", {}, title), " ", note, more);
  const element = make("div", { class: `button-row ${name}`, role: "group", "aria-label": title }, heading, row);
  /** @type {Map<Key, HTMLButtonElement>} */
  let buttons = new Map();

  function labelMore() {
    more.textContent = more.ariaExpanded === "true" ? t("showFewer") : t("showEvery", formatNumber(buttons.size));
  }

  function toggle() {
    more.ariaExpanded = String(element.classList.toggle("expanded"));
    labelMore();
  }

  /**
   * @param {{ key: Key, attributes: Record<string, string>, content: (Node | string)[] }[]} entries
   * @param {string} remark
   */
  function update(entries, remark = "") {
    const focused = /** @type {HTMLElement | null} */ (row.querySelector(":focus"));
    const previous = buttons;
    buttons = new Map();
    for (const { key, attributes, content } of entries) {
      if (buttons.has(key)) continue;
      const button = previous.get(key) ?? makeButton({}, () => onChoose(key));
      for (const [attribute, value] of Object.entries(attributes)) button.setAttribute(attribute, value);
      button.replaceChildren(...content);
      const occupant = row.children.item(buttons.size);
      if (occupant !== button) row.insertBefore(button, occupant);
      buttons.set(key, button);
    }
    for (const [key, button] of previous) if (!buttons.has(key)) button.remove();
    note.textContent = remark;
    labelMore();
    if (!focused || focused.matches(":focus")) return;
    const successor = focused.isConnected ? focused : (row.querySelector("[aria-pressed=true]") ?? row.firstChild);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }

  return { element, update };
}
