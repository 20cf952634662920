// Presses one of the shop's controls, and keeps that from taking the shopper anywhere.

import { isOnScreen } from "../place/review-in-use.js";
import { scrollToPoint } from "../place/scrolling.js";
import * as tree from "../tree.js";

/** How long after its answer a shop may go on scrolling to the new reviews. */
const SCROLLING_MS = 900;

function focusedElement() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused instanceof HTMLElement ? focused : null;
}

/**
 * Undoes the shop's scrolling and focusing.
 * @param {AbortSignal} signal
 */
function holdPlace(signal) {
  const focused = focusedElement();
  const bar = focused && tree.ancestorsOf(focused).find(tree.isOurs);
  const anchor = bar && isOnScreen(bar) ? bar : document.elementFromPoint(innerWidth / 2, innerHeight / 3);
  const top = anchor?.getBoundingClientRect().top ?? 0;
  const scrolled = scrollY;
  const scrollBack = () =>
    anchor?.checkVisibility() ? scrollToPoint(anchor, { top }) : scrollTo({ top: scrolled, behavior: "instant" });
  addEventListener("scroll", scrollBack, { capture: true, passive: true, signal });
  addEventListener("focusin", () => focusedElement() !== focused && focused?.focus({ preventScroll: true }), {
    signal,
  });
}

/**
 * @param {Element} control
 * @returns {{ destination: () => URL | null, release: () => void }} `destination` is the page that the shop's script
 *   has tried to open instead. Call `release` once the shop has answered.
 */
export function press(control) {
  const guard = new AbortController();
  const { signal } = guard;
  /** @type {URL | null} */
  let destination = null;

  // Whatever happens once the shopper acts may be their own doing.
  for (const type of ["wheel", "touchstart", "pointerdown", "keydown"]) {
    addEventListener(type, () => guard.abort(), { capture: true, passive: true, signal });
  }
  holdPlace(signal);
  globalThis.navigation?.addEventListener(
    "navigate",
    (event) => {
      if (event.destination.sameDocument || event.userInitiated || !event.cancelable) return;
      event.preventDefault();
      if (!event.formData) destination = new URL(event.destination.url);
    },
    { signal },
  );

  // The shop's handlers run, but no link is followed and no form is sent. Routers ignore a click that is cancelled
  // already, so that is left to the last listener.
  const click = new MouseEvent("click", { bubbles: true, cancelable: true, composed: true });
  const cancel = (/** @type {Event} */ event) => event === click && event.preventDefault();
  const isSubmit = control instanceof HTMLButtonElement && control.type === "submit" && control.form !== null;
  const leavesAtOnce = isSubmit || control.matches("[target]:not([target=_self]), [download]");
  (leavesAtOnce ? control : window).addEventListener("click", cancel, { signal });
  control.dispatchEvent(click);

  return {
    destination: () => destination,
    release: () => void setTimeout(() => guard.abort(), SCROLLING_MS),
  };
}
