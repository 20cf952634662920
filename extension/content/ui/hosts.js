/** The custom elements that hold what ReviewRank draws, out of reach of the shop's styles and handlers. */
const hosts = (() => {
  /** @type {CSSStyleSheet | undefined} */
  let shared;
  let scheme = "light";

  /** One constructed sheet is parsed once for any number of badges, and no content security policy forbids it. */
  function sheet() {
    if (!shared) {
      shared = new CSSStyleSheet();
      const styles = [baseStyle, badgeStyle, detailsStyle, barStyle, shelfStyle];
      shared.replaceSync(`.ui { color-scheme: ${scheme}; } ${styles.join("")}`);
    }
    return shared;
  }

  /** @param {Event} event */
  function keepFromShop(event) {
    event.stopPropagation();
  }

  /**
   * @param {string} name
   * @returns {{ host: HTMLElement, body: HTMLElement }}
   */
  function create(name) {
    const host = document.createElement(`reviewrank-${name}`);
    const root = host.attachShadow({ mode: "open" });
    const body = make("div", { class: `ui ${name}`, lang: say("language") });
    adoptedSheets(root).push(sheet());
    root.append(body);
    // Many shops open a review, or turn a carousel, on any click or key inside it.
    host.addEventListener("click", keepFromShop);
    host.addEventListener("keydown", keepFromShop);
    return { host, body };
  }

  /** @param {"light" | "dark"} wanted */
  function setScheme(wanted) {
    if (wanted === scheme) return;
    scheme = wanted;
    /** @type {CSSStyleRule} */ (sheet().cssRules[0]).style.colorScheme = scheme;
  }

  /**
   * @param {Element} follower
   * @param {HTMLElement} host
   */
  function putBefore(follower, host) {
    if (host.nextElementSibling === follower) return;
    const focused = host.shadowRoot?.activeElement;
    follower.before(host);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  return { create, setScheme, putBefore };
})();
