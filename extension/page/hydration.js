// Runs in the page's own world, where alone its scripts can be seen; content/hydration.js says why.
document.addEventListener("reviewrank-guard", (event) => {
  for (const node of event.composedPath()) {
    if (!(node instanceof Element) || node === document.documentElement) continue;
    Object.defineProperty(node, "firstChild", {
      configurable: true,
      get() {
        Reflect.deleteProperty(node, "firstChild");
        document.dispatchEvent(new Event("reviewrank-hydrating"));
        return node.firstChild;
      },
    });
  }
});
