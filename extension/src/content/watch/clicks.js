// The shopper's last click. What the shop changes soon afterwards is most likely a response to it.

const RECENT_MS = 4000;
/** @type {EventTarget[]} */
let path = [];
let clickedAt = 0;

/** @param {Event} event */
function record(event) {
  path = event.composedPath();
  clickedAt = performance.now();
}

/** @param {AbortSignal} signal */
export const watch = (signal) => addEventListener("click", record, { capture: true, signal });

/** The node and its ancestors as they were then, innermost first; none if the click is long past. */
export const recent = () =>
  performance.now() - clickedAt < RECENT_MS ? path.filter((target) => target instanceof Node) : [];
