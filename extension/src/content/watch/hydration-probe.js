// Reports that React or Vue is about to hydrate a list; hydration-guard.js says why. This is a bundle of its own that
// runs in the page's main world, because a content script cannot see the page's JavaScript.

/**
 * React keeps its records on the nodes, under keys with a random suffix.
 * @param {Node} node
 * @param {string} name
 */
const hasKey = (node, name) => Object.keys(node).some((key) => key.startsWith(name));

/** @param {Node} node */
const isHydrated = (node) => hasKey(node, "__reactFiber$");

/** @param {Node | null} node @returns {boolean} */
const isUnderReact = (node) => node !== null && (hasKey(node, "__reactContainer$") || isUnderReact(node.parentNode));

/**
 * @param {Node} node
 * @param {boolean} fromVue
 */
function watch(node, fromVue) {
  Object.defineProperty(node, "firstChild", {
    configurable: true,
    get() {
      if (fromVue || isUnderReact(node)) {
        Reflect.deleteProperty(node, "firstChild");
        if (!isHydrated(node)) document.dispatchEvent(new Event("reviewrank-hydrating"));
      }
      return Reflect.get(Node.prototype, "firstChild", node);
    },
  });
}

/** @param {Event} event Sent to the parent of a list's reviews. */
function guard(event) {
  const path = event.composedPath().filter((target) => target instanceof Element);
  const [container] = path;
  // Vue's server opens each list with this comment.
  const fromVue = [...container.childNodes].some((node) => node instanceof Comment && node.data === "[");
  // React hydrates what is inside a Suspense boundary later, and each review may have its own.
  const boundaries = [...container.children].filter((child) => child.previousSibling?.nodeValue === "$");
  for (const node of [...path, ...boundaries]) {
    // All sorts of scripts read the body's first child.
    if (!isHydrated(node)) watch(node, fromVue && !node.contains(document.body));
  }
}

document.addEventListener("reviewrank-guard", guard, { capture: true });
