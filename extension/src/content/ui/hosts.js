// The custom elements that hold what ReviewRank draws, out of reach of the shop's styles and handlers.

import { make } from "../../shared/elements.js";
import { t } from "../../shared/i18n.js";
import { adoptedSheets } from "../adopted-sheets.js";
import { badgeStyle } from "./badge/badge-style.js";
import { detailsStyle } from "./badge/details-style.js";
import { barStyle } from "./bar/bar-style.js";
import { buttonRowStyle } from "./bar/button-row-style.js";
import { findingsStyle } from "./bar/findings-style.js";
import { baseStyle } from "./base-style.js";
import { panelStyle } from "./panel/panel-style.js";

/** @type {CSSStyleSheet | undefined} */
let shared;
let scheme = "light";

/** One constructed sheet is parsed once for any number of badges, and no content security policy forbids it. */
function sheet() {
  if (!shared) {
    shared = new CSSStyleSheet();
    const styles = [baseStyle, badgeStyle, detailsStyle, barStyle, buttonRowStyle, findingsStyle, panelStyle];
    shared.replaceSync(`.ui { color-scheme: ${scheme}; } ${styles.join("")}`);
  }
  return shared;
}

/** @param {Event} event */
function stopPropagation(event) {
  event.stopPropagation();
}

/**
 * @param {string} name
 * @returns {{ host: HTMLElement, body: HTMLElement }}
 */
export function create(name) {
  const host = document.createElement(`reviewrank-${name}`);
  const root = host.attachShadow({ mode: "open" });
  const body = make("div", { class: `ui ${name}`, lang: t("language") });
  adoptedSheets(root).push(sheet());
  root.append(body);
  // Many shops open a review, or turn a carousel, on any click or key inside it.
  host.addEventListener("click", stopPropagation);
  host.addEventListener("keydown", stopPropagation);
  return { host, body };
}

/** @param {"light" | "dark"} wanted */
export function setScheme(wanted) {
  if (wanted === scheme) return;
  scheme = wanted;
  /** @type {CSSStyleRule} */ (sheet().cssRules[0]).style.colorScheme = scheme;
}

/**
 * @param {Element} follower
 * @param {HTMLElement} host
 */
export function putBefore(follower, host) {
  // Moving the bar would close its panel.
  const isInUse = host.isConnected && host.shadowRoot?.querySelector("dialog:modal");
  if (host.nextElementSibling === follower || isInUse) return;
  const focused = host.shadowRoot?.activeElement;
  follower.before(host);
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}
