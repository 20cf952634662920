// Every request that the extension makes is made here.

import * as launcher from "./launcher.js";

/** @import { RankRequest } from "../shared/api.js" */
/** @import { RankOutcome, ServerProblem, ServerStatus } from "../shared/messages.js" */

// The server takes its port before it has loaded, so the first answer can be slow. Each is the limit of one attempt.
const HEALTH_TIMEOUTS_MS = [8_000, 16_000];
// Giving up does not stop the server's work, so asking again soon would only slow a large page further.
const REQUEST_TIMEOUT_MS = 120_000;
// Browsers end a background that has used none of their APIs for 30 s, even while it waits for a reply.
const KEEP_ALIVE_MS = 20_000;
// Windows takes 2 s to refuse a connection, and a running server answers well within this.
const WINDOWS_HEAD_START_MS = 200;

/** @typedef {{ version: string, model: string, model_date: string, dictionary_problems?: string[] }} Health */
/** @typedef {{ problem: ServerProblem }} Failure */

/**
 * @param {number} port
 * @param {ServerProblem["kind"]} kind
 * @param {string | null} detail
 * @returns {Failure}
 */
const failure = (port, kind, detail = null) => ({ problem: { kind, port, detail } });

/** @param {string} version */
const majorMinor = (version) => version.split(".", 2).join(".");

/**
 * @param {number} port
 * @param {string} path
 * @param {number} timeout
 * @param {RankRequest} [request]
 * @returns {Promise<{ status: number, body: any } | "timeout" | "unreachable">} The body is null unless it is JSON.
 */
async function fetchJson(port, path, timeout, request) {
  const signal = AbortSignal.timeout(timeout);
  try {
    const response = await fetch(`http://127.0.0.1:${port}/v1/${path}`, {
      ...(request && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(request),
      }),
      signal,
      // Whatever else may hold the port gets no cookies, and cannot send us on to another address.
      credentials: "omit",
      redirect: "manual",
      cache: "no-store",
    });
    return { status: response.status, body: await response.json().catch(nullIfNotJson) };
  } catch {
    return signal.aborted ? "timeout" : "unreachable";
  }
}

/** @param {unknown} error */
function nullIfNotJson(error) {
  if (error instanceof SyntaxError) return null;
  throw error;
}

/**
 * @param {number} port
 * @param {string} path
 * @param {number[]} timeouts
 * @returns {Promise<Health | Failure>}
 */
async function checkHealth(port, path = "health", [timeout, ...later] = HEALTH_TIMEOUTS_MS) {
  const answer = await fetchJson(port, path, timeout);
  if (answer === "timeout") return later.length > 0 ? checkHealth(port, path, later) : failure(port, "slow");
  if (answer === "unreachable") return failure(port, "not-running");
  if (answer.body?.service !== "reviewrank") return failure(port, "port-taken");
  const version = String(answer.body.version);
  if (majorMinor(version) !== majorMinor(chrome.runtime.getManifest().version))
    return failure(port, "version-mismatch", version);
  return answer.body.model ? answer.body : failure(port, "damaged-model", answer.body.error);
}

/**
 * @param {number} port
 * @returns {Promise<Health | Failure>}
 */
async function checkHealthOrStart(port) {
  const headStart = setTimeout(async () => {
    if ((await chrome.runtime.getPlatformInfo()).os === "win") launcher.start(port);
  }, WINDOWS_HEAD_START_MS);
  const health = await checkHealth(port);
  clearTimeout(headStart);
  if (!("problem" in health) || health.problem.kind !== "not-running") return health;
  const problem = await launcher.start(port);
  return problem ? { problem } : checkHealth(port);
}

/**
 * Checks who holds the port before every call, as the server comes and goes and another program may take its place.
 * @param {number} port
 * @param {string} path
 * @param {RankRequest} [request]
 * @param {boolean} mayRetry
 * @returns {Promise<{ health: Health, body: any } | Failure>}
 */
async function call(port, path, request, mayRetry = true) {
  const health = await checkHealthOrStart(port);
  if ("problem" in health) return health;
  const answer = await fetchJson(port, path, REQUEST_TIMEOUT_MS, request);
  if (answer === "unreachable" && mayRetry) return call(port, path, request, false);
  if (typeof answer === "string") return failure(port, answer === "timeout" ? "slow" : "failed");
  if (answer.status === 200 && answer.body) return { health, body: answer.body };
  return failure(port, answer.status === 503 ? "damaged-model" : "failed", answer.body?.error);
}

/**
 * @template T
 * @param {Promise<T>} work
 */
function stayingAwake(work) {
  const timer = setInterval(() => chrome.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
  return work.finally(() => clearInterval(timer));
}

/**
 * @param {number} port
 * @param {RankRequest} request
 * @returns {Promise<RankOutcome>}
 */
export async function rank(port, request) {
  const outcome = await stayingAwake(call(port, "rank", request));
  return "problem" in outcome ? outcome : { reply: outcome.body };
}

/**
 * @param {Health} health
 * @param {{ name: string, label: string }[]} dictionaries
 * @returns {ServerStatus}
 */
function statusOf({ version, model, model_date, dictionary_problems = [] }, dictionaries) {
  return { version, model, modelDate: model_date, dictionaries, dictionaryProblems: dictionary_problems };
}

/**
 * @param {number} port
 * @param {boolean} passive Neither start the server nor keep it from exiting. The answer then lists no dictionaries.
 * @returns {Promise<ServerStatus>}
 */
export async function status(port, passive = false) {
  if (!passive) {
    const outcome = await stayingAwake(call(port, "dictionaries"));
    return "problem" in outcome ? outcome : statusOf(outcome.health, outcome.body.dictionaries);
  }
  const health = await checkHealth(port, "health?passive");
  if (!("problem" in health)) return statusOf(health, []);
  return health.problem.kind === "not-running" && (await launcher.isInstalled()) ? failure(port, "asleep") : health;
}
