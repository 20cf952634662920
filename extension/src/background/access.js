// Where the content scripts run besides the shops that the manifest names.

/** @import { TabReport } from "../shared/messages.js" */

/**
 * The default `run_at` would wait 200 ms for a page whose pictures are still loading, so each entry names its own.
 * @typedef {{ matches: string[], js: string[], world?: "MAIN", run_at: "document_start" | "document_end" }} Entry
 */
const entries = /** @type {Entry[]} */ (chrome.runtime.getManifest().content_scripts);
const manifestMatches = entries[0].matches;
// Firefox reports these as full URLs, but its scripting API takes only paths.
const bundles = entries.map(({ js, world, run_at }) => ({
  files: js.map((file) => new URL(file, chrome.runtime.getURL("/")).pathname),
  runAt: run_at,
  world: world ?? /** @type {const} */ ("ISOLATED"),
}));
const SERVER = "http://127.0.0.1/*";
let registering = Promise.resolve();

/**
 * @param {string} pattern
 * @param {string} site
 */
function covers(pattern, site) {
  const host = pattern.split("/")[2] ?? "*";
  return host === "*" || host === site || (host.startsWith("*.") && `.${site}`.endsWith(host.slice(1)));
}

async function allowedOrigins() {
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter((origin) => origin !== SERVER && !manifestMatches.includes(origin));
}

async function register() {
  const matches = await allowedOrigins();
  await chrome.scripting.unregisterContentScripts();
  if (matches.length === 0) return;
  await chrome.scripting.registerContentScripts(
    bundles.map(({ files, world, runAt }) => ({
      id: `${world} ${runAt}`,
      js: files,
      world,
      runAt,
      matches,
      excludeMatches: manifestMatches,
      allFrames: true,
      // Some widgets write their reviews into a blank frame.
      matchOriginAsFallback: true,
    })),
  );
}

/** Registers the content scripts on exactly the sites that the shopper has allowed. */
export function syncRegistrations() {
  registering = registering.then(register).catch(console.error);
}

/**
 * @param {string} site
 * @returns {Promise<TabReport["access"]>}
 */
export async function levelFor(site) {
  if (manifestMatches.some((pattern) => covers(pattern, site))) return "named";
  return (await allowedOrigins()).some((pattern) => covers(pattern, site)) ? "always" : "once";
}

/**
 * Runs the scripts in those frames of the tab that lack them.
 * @param {number} tabId
 */
export async function runOnce(tabId) {
  const frames = await chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    // Claiming the frame in the same step keeps two callers from both injecting.
    func: () => {
      const claimed = "reviewRankIsHere" in globalThis;
      Object.assign(globalThis, { reviewRankIsHere: true });
      return claimed;
    },
  });
  const frameIds = frames.filter((frame) => frame.result === false).map((frame) => frame.frameId);
  if (frameIds.length === 0) return;
  await Promise.all(
    bundles.map(({ files, world }) => chrome.scripting.executeScript({ target: { tabId, frameIds }, files, world })),
  );
}
