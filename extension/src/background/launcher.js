// Starts the server through the native messaging host that `reviewrank setup` registers.

import * as settings from "../shared/settings.js";

/** @import { ServerProblem } from "../shared/messages.js" */

const HOST = "org.reviewrank.launcher";
// Waiting pages keep asking, and a launcher that fails must not be run for each of them.
const COOLDOWN_MS = 15_000;

/** @type {Map<number, Promise<ServerProblem | null>>} */
const attempts = new Map();
/** @type {Promise<boolean> | null} */
let installed = null;

/**
 * @param {{ port?: number, chosen?: boolean, former?: number }} message
 * @returns {Promise<{ ok: boolean, kind?: ServerProblem["kind"], error?: string } | null>} Null if there is no
 *   launcher, which is the normal case for someone who runs the server by hand.
 */
const send = (message) => chrome.runtime.sendNativeMessage(HOST, message).catch(() => null);

/**
 * @param {number} port
 * @param {number} [former]
 * @returns {Promise<ServerProblem | null>}
 */
async function launch(port, former) {
  // The sample shop may be on a port of its own, which the commands must not take for the shopper's.
  const answer = await send({ port, former, chosen: port === (await settings.read()).port });
  return answer?.ok ? null : { kind: answer?.kind ?? "not-running", port, detail: answer?.error ?? null };
}

/**
 * @param {number} port
 * @param {Promise<ServerProblem | null>} attempt
 */
function share(port, attempt) {
  attempts.set(port, attempt);
  const forget = () => attempts.get(port) === attempt && attempts.delete(port);
  attempt.then((problem) => setTimeout(forget, problem ? COOLDOWN_MS : 0));
  return attempt;
}

/**
 * Concurrent callers share one attempt.
 * @param {number} port
 * @returns {Promise<ServerProblem | null>} Null once the server is up.
 */
export const start = (port) => attempts.get(port) ?? share(port, launch(port));

/** A message that names no port starts nothing. */
export function isInstalled() {
  installed ??= send({}).then((answer) => {
    setTimeout(() => (installed = null), COOLDOWN_MS);
    return answer !== null;
  });
  return installed;
}

// The server moves with the port. Each move waits for the last, whose server it has to stop.
chrome.storage.local.onChanged.addListener(({ port: change }) => {
  if (!change) return;
  const [former, port] = [change.oldValue, change.newValue].map(settings.usablePort);
  if (port === former) return;
  const move = Promise.resolve(attempts.get(former)).then(() => launch(port, former));
  share(port, move);
});
