import * as settings from "../../shared/settings.js";
import { contentOf } from "../review-identity.js";
import { createBackOff } from "../watch/back-off.js";
import { requestFor } from "./request.js";

/** @import { BackgroundMessage, RankOutcome, ServerProblem, ServerStatus } from "../../shared/messages.js" */
/** @import { Finding, FoundReview } from "../find/find-types.js" */
/** @import { Scores } from "../run-types.js" */

/**
 * Gets scores from the background. It asks only when the question has changed, drops the answer to an older question,
 * and while the server is away waits for it quietly.
 * @param {() => void} onAnswer
 * @param {AbortSignal} signal
 */
export function createScorer(onAnswer, signal) {
  const SENDS = 3;
  const polling = createBackOff(2000);
  /** @typedef {{ reviews: FoundReview[], product: Finding["product"], dictionary: string | null }} Question */
  /** @type {Question | null} */
  let question = null;
  /** @type {Scores | { problem: ServerProblem } | null} */
  let answer = null;
  /** Counts the requests, so that only the last one's reply is taken. */
  let turn = 0;
  let timer = 0;

  /**
   * A message is lost when the browser suspends the background while it works; the next one wakes it.
   * @param {BackgroundMessage} message
   */
  async function send(message) {
    for (let sends = 0; sends < SENDS; sends++) {
      const outcome = await Promise.try(() => chrome.runtime.sendMessage(message)).catch(() => undefined);
      if (outcome) return outcome;
    }
    return { problem: { kind: "failed", port: settings.defaults.port, detail: null } };
  }

  /**
   * The order of the reviews changes no score.
   * @param {Question} a
   * @param {Question} b
   */
  function isSame(a, b) {
    if (a.reviews.length !== b.reviews.length || a.dictionary !== b.dictionary) return false;
    if (a.product.title !== b.product.title) return false;
    const [these, those] = [a, b].map(({ reviews }) => Map.groupBy(reviews, contentOf));
    return [...these].every(([content, copies]) => those.get(content)?.length === copies.length);
  }

  async function rank() {
    clearTimeout(timer);
    const mine = ++turn;
    if (!question) return;
    const { request, sent } = requestFor(question.reviews, question.product, question.dictionary);
    /** @type {RankOutcome} */
    const outcome = await send({ type: "rank", request });
    if (mine !== turn) return;
    if ("problem" in outcome) return fail(outcome);
    const { reply } = outcome;
    /** @type {Scores["byContent"]} */
    const byContent = new Map();
    sent.forEach((review, i) => {
      const content = contentOf(review);
      if (!byContent.has(content)) byContent.set(content, []);
      byContent.get(content)?.push(reply.reviews[i]);
    });
    answer = { reply, byContent };
    polling.reset();
    onAnswer();
  }

  /** @param {{ problem: ServerProblem }} failure */
  function fail(failure) {
    const isNews = !answer || !("problem" in answer) || JSON.stringify(answer) !== JSON.stringify(failure);
    answer = failure;
    polling.miss();
    // A server that is up and has refused this request would refuse it again.
    if (failure.problem.kind !== "failed") timer = setTimeout(poll, polling.wait());
    if (isNews) onAnswer();
  }

  /** Asks after the server without sending the reviews. */
  async function poll() {
    clearTimeout(timer);
    if (document.hidden || !answer || !("problem" in answer)) return;
    const mine = ++turn;
    /** @type {ServerStatus} */
    const status = await send({ type: "status" });
    if (mine !== turn) return;
    if ("problem" in status) fail(status);
    else rank();
  }

  /** @param {Question | null} next */
  function ask(next) {
    if (question && next && isSame(question, next)) return;
    question = next;
    // While the server is away, its return is what sends the reviews, and the line that says so stays as it is.
    if (next && answer && "problem" in answer && answer.problem.kind !== "failed") return void poll();
    answer = null;
    rank();
  }

  document.addEventListener("visibilitychange", poll, { signal });
  signal.addEventListener("abort", () => ask(null));
  return {
    ask,
    retry: poll,
    /** The answer to the last question, or null until it comes. */
    answer: () => answer,
  };
}
