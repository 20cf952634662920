// Starts the server through the native messaging host that `reviewrank setup` registers.

/** @import { ServerProblem } from "../shared/messages.js" */

const HOST = "org.reviewrank.launcher";
// Waiting pages keep asking, and a launcher that fails must not be run for each of them.
const COOLDOWN_MS = 15_000;

/** @type {Map<number, Promise<ServerProblem | null>>} */
const attempts = new Map();

/**
 * @param {number} port
 * @returns {Promise<ServerProblem | null>}
 */
async function launch(port) {
  try {
    /** @type {{ ok: boolean, kind?: ServerProblem["kind"], error?: string }} */
    const answer = await chrome.runtime.sendNativeMessage(HOST, { port });
    return answer.ok ? null : { kind: answer.kind ?? "not-running", port, detail: answer.error ?? null };
  } catch {
    // There is no launcher, which is the normal case for someone who runs the server by hand.
    return { kind: "not-running", port, detail: null };
  }
}

/**
 * Concurrent callers share one attempt.
 * @param {number} port
 * @returns {Promise<ServerProblem | null>} Null once the server is up.
 */
export function start(port) {
  let attempt = attempts.get(port);
  if (!attempt) {
    attempt = launch(port);
    attempts.set(port, attempt);
    attempt.then((problem) => setTimeout(() => attempts.delete(port), problem ? COOLDOWN_MS : 0));
  }
  return attempt;
}
