import * as settings from "../../shared/settings.js";
import { contentOf } from "../review-identity.js";
import { createBackOff } from "../watch/back-off.js";
import { requestFor } from "./request.js";
import { translateFeatures } from "./translate-features.js";

/** @import { BackgroundMessage, RankOutcome, ServerProblem, ServerStatus } from "../../shared/messages.js" */
/** @import { Comparable } from "../../shared/same-review.js" */
/** @import { Detection } from "../find/find-types.js" */
/** @import { Scores } from "../run-types.js" */

/**
 * Gets scores from the background. It sends a request only when the input has changed, ignores stale replies,
 * and polls while the server is down.
 * @param {() => void} onAnswer
 * @param {AbortSignal} signal
 */
export function createScorer(onAnswer, signal) {
  const MOST_ATTEMPTS = 3;
  const polling = createBackOff(2000);
  /**
   * @typedef {object} ScoreInput
   * @property {Comparable[]} reviews
   * @property {Detection["product"]} product
   * @property {string | null} dictionary
   * @property {string | null} question
   */
  /** @type {ScoreInput | null} */
  let input = null;
  /** @type {Scores | { problem: ServerProblem } | null} */
  let answer = null;
  /** Counts the requests, so that only the last one's reply is taken. */
  let latestRequest = 0;
  let timer = 0;

  /**
   * A message is lost when the browser suspends the background while it works; the next one wakes it.
   * @param {BackgroundMessage} message
   */
  async function send(message) {
    for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
      const outcome = await Promise.try(() => chrome.runtime.sendMessage(message)).catch(() => undefined);
      if (outcome) return outcome;
    }
    return { problem: { kind: "failed", port: settings.defaults.port, detail: null } };
  }

  /**
   * The order of the reviews changes no score.
   * @param {ScoreInput} a
   * @param {ScoreInput} b
   */
  function isSame(a, b) {
    if (a.reviews.length !== b.reviews.length || a.dictionary !== b.dictionary) return false;
    if (a.product.title !== b.product.title) return false;
    const [these, those] = [a, b].map(({ reviews }) => Map.groupBy(reviews, contentOf));
    return [...these].every(([content, copies]) => those.get(content)?.length === copies.length);
  }

  async function rank() {
    clearTimeout(timer);
    const requestId = ++latestRequest;
    if (!input) return;
    const { request, sent } = requestFor(input.reviews, input.product, input.dictionary, input.question);
    /** @type {RankOutcome} */
    const outcome = await send({ type: "rank", request });
    if (requestId !== latestRequest) return;
    if ("problem" in outcome) return fail(outcome);
    const reply = translateFeatures(outcome.reply);
    /** @type {Scores["byContent"]} */
    const byContent = new Map();
    sent.forEach((review, i) => {
      const content = contentOf(review);
      if (!byContent.has(content)) byContent.set(content, []);
      byContent.get(content)?.push(reply.reviews[i]);
    });
    answer = { reply, byContent, question: input.question };
    polling.reset();
    onAnswer();
  }

  /** @param {{ problem: ServerProblem }} failure */
  function fail(failure) {
    const hasChanged = !answer || !("problem" in answer) || JSON.stringify(answer) !== JSON.stringify(failure);
    answer = failure;
    polling.miss();
    // A server that is up and has refused this request would refuse it again.
    if (failure.problem.kind !== "failed") timer = setTimeout(poll, polling.wait());
    if (hasChanged) onAnswer();
  }

  /** Checks the server's status without sending the reviews. */
  async function poll() {
    clearTimeout(timer);
    if (document.hidden || !answer || !("problem" in answer)) return;
    const requestId = ++latestRequest;
    /** @type {ServerStatus} */
    const status = await send({ type: "status" });
    if (requestId !== latestRequest) return;
    if ("problem" in status) fail(status);
    else rank();
  }

  /** @param {ScoreInput | null} next */
  function ask(next) {
    if (input && next && isSame(input, next)) {
      if (next.question === input.question) return;
      // A question changes no score, so dropping one needs no request.
      if (next.question === null && !(answer && "problem" in answer)) {
        input = next;
        answer &&= { ...answer, question: null };
        return;
      }
    }
    input = next;
    // While the server is down, keep showing the problem. Polling sends the reviews when it is back.
    if (next && answer && "problem" in answer && answer.problem.kind !== "failed") return void poll();
    answer = null;
    rank();
  }

  document.addEventListener("visibilitychange", poll, { signal });
  signal.addEventListener("abort", () => ask(null));
  return {
    ask,
    retry: poll,
    /** The result for the latest input, or null until it comes. */
    answer: () => answer,
  };
}
