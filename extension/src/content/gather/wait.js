/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal Ends the wait at once, with its reason.
 * @returns {Promise<void>}
 */
export async function wait(milliseconds, signal) {
  signal.throwIfAborted();
  await new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    setTimeout(() => {
      signal.removeEventListener("abort", resolve);
      resolve(undefined);
    }, milliseconds);
  });
  signal.throwIfAborted();
}
