// Where the shopper has just clicked. What the shop does next is most likely its answer to that.

const ANSWER_MS = 4000;
/** @type {EventTarget[]} */
let path = [];
let at = 0;

/** @param {Event} event */
function note(event) {
  path = event.composedPath();
  at = performance.now();
}

/** @param {AbortSignal} signal */
export const watch = (signal) => addEventListener("click", note, { capture: true, signal });

/** The node and its ancestors as they were then, innermost first; none if the click is long past. */
export const recent = () => (performance.now() - at < ANSWER_MS ? path.filter((target) => target instanceof Node) : []);
