/**
 * Exponential back-off: the first tries are immediate, and then each wait is twice the last.
 * @param {number} longest The longest wait, in milliseconds.
 */
export function createBackOff(longest) {
  const FREE_TRIES = 2;
  const SHORTEST_MS = 50;
  let misses = 0;
  let missedAt = 0;
  return {
    /** The milliseconds until the next try is due. */
    wait() {
      const gap = misses < FREE_TRIES ? 0 : Math.min(longest, SHORTEST_MS * 2 ** (misses - FREE_TRIES));
      return Math.max(0, missedAt + gap - performance.now());
    },
    miss() {
      misses += 1;
      missedAt = performance.now();
    },
    reset() {
      misses = 0;
    },
  };
}
