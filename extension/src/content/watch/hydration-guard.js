/** @import { FoundList } from "../find/find-types.js" */

/**
 * A framework hydrates a server-rendered list by position. If our badges were in it by then, Vue would take them for
 * parts of the reviews, and React would discard the page and draw it again. Both start on an element by reading its
 * `firstChild`, which hydration-probe.js reports at once, so that the page can be put back just in time.
 * @param {() => void} restore
 * @param {() => void} resume
 * @param {AbortSignal} signal
 */
export function guardHydration(restore, resume, signal) {
  const LONGEST_MS = 1000;
  const guarded = new WeakSet();
  let pause = 0;

  function suspend() {
    if (pause) return;
    restore();
    // React works in slices, and leaves the browser no idle moment until it has done.
    pause = requestIdleCallback(
      () => {
        pause = 0;
        resume();
      },
      { timeout: LONGEST_MS },
    );
  }

  document.addEventListener("reviewrank-hydrating", suspend, { signal });
  signal.addEventListener("abort", () => cancelIdleCallback(pause));
  return {
    /** @param {FoundList} list */
    guard({ container }) {
      if (guarded.has(container)) return;
      guarded.add(container);
      container.dispatchEvent(new Event("reviewrank-guard", { composed: true }));
    },
    isUnderWay: () => pause !== 0,
  };
}
