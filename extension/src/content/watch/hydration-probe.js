// Runs in the page's own world, where alone its scripts can be seen; content/hydration.js says why.

/**
 * React keeps its records on the nodes, under names that end at random.
 * @param {Node} node
 * @param {string} name
 */
const bears = (node, name) => Object.keys(node).some((key) => key.startsWith(name));

/** @param {Node} node */
const isTakenOver = (node) => bears(node, "__reactFiber$");

/** @param {Node | null} node @returns {boolean} */
const isUnderReact = (node) => node !== null && (bears(node, "__reactContainer$") || isUnderReact(node.parentNode));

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
        if (!isTakenOver(node)) document.dispatchEvent(new Event("reviewrank-hydrating"));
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
  // React takes over what is inside a Suspense boundary later, and each review may have its own.
  const boundaries = [...container.children].filter((child) => child.previousSibling?.nodeValue === "$");
  for (const node of [...path, ...boundaries]) {
    // All sorts of scripts read the body's first child.
    if (!isTakenOver(node)) watch(node, fromVue && !node.contains(document.body));
  }
}

document.addEventListener("reviewrank-guard", guard, { capture: true });
