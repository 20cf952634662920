/**
 * Vue takes over a server-rendered list by position, and corrects the text but not the attributes. Were the list in our
 * order by then, reviews would be left with each other's stars and pictures. It starts by reading `firstChild`, which
 * page/hydration.js reports at once, so that the page can be put back just in time.
 * @param {() => void} putBack
 * @param {AbortSignal} signal
 * @returns {(list: FoundList) => void} Guards a list, if it came from such a server.
 */
function guardHydration(putBack, signal) {
  const seen = new WeakSet();
  document.addEventListener("reviewrank-hydrating", putBack, { signal });
  return ({ container }) => {
    if (seen.has(container)) return;
    seen.add(container);
    if ([...container.childNodes].some((node) => node instanceof Comment && node.data === "[")) {
      container.dispatchEvent(new Event("reviewrank-guard", { bubbles: true, composed: true }));
    }
  };
}
