// Generated from extension/src by `npm run build`. Do not edit.
"use strict";
(() => {
  // extension/src/content/watch/hydration-probe.js
  var hasKey = (node, name) => Object.keys(node).some((key) => key.startsWith(name));
  var isHydrated = (node) => hasKey(node, "__reactFiber$");
  var isUnderReact = (node) => node !== null && (hasKey(node, "__reactContainer$") || isUnderReact(node.parentNode));
  function watch(node, fromVue) {
    Object.defineProperty(node, "firstChild", {
      configurable: true,
      get() {
        if (fromVue || isUnderReact(node)) {
          Reflect.deleteProperty(node, "firstChild");
          if (!isHydrated(node)) document.dispatchEvent(new Event("reviewrank-hydrating"));
        }
        return Reflect.get(Node.prototype, "firstChild", node);
      }
    });
  }
  function guard(event) {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const [container] = path;
    const fromVue = [...container.childNodes].some((node) => node instanceof Comment && node.data === "[");
    const boundaries = [...container.children].filter((child) => child.previousSibling?.nodeValue === "$");
    for (const node of [...path, ...boundaries]) {
      if (!isHydrated(node)) watch(node, fromVue && !node.contains(document.body));
    }
  }
  document.addEventListener("reviewrank-guard", guard, { capture: true });
})();
