// The card that shows the state of the server or of the tab.

import { make } from "../shared/elements.js";
import { formatCode, t } from "../shared/i18n.js";
import { problemAdvice } from "../shared/problem-advice.js";
import { followSettings } from "./controls.js";

/** @import { ServerProblem, ServerStatus } from "../shared/messages.js" */

const RETRY_MS = 2000;

/**
 * @param {HTMLElement} card
 * @param {"good" | "problem" | "plain"} tone
 * @param {string} title
 * @param {...(Node | string)} advice
 */
export function show(card, tone, title, ...advice) {
  const content = make("div", {}, make("strong", {}, title), ...advice);
  card.dataset.tone = tone;
  // Writing the same words again would have them read aloud again, and drop a selection that is being copied.
  if (content.textContent !== card.textContent) card.replaceChildren(content);
}

/**
 * @param {HTMLElement} card
 * @param {ServerProblem} problem
 */
export function showProblem(card, problem) {
  const { title, advice } = problemAdvice(problem);
  const { kind, detail } = problem;
  // The server names the damaged file and the remedy that suits it.
  if (detail && kind === "damaged-model") return show(card, "problem", title, ...formatCode(detail));
  const explains = detail && (kind === "not-running" || kind === "failed");
  show(card, "problem", title, ...advice, explains ? make("small", {}, ...formatCode(detail)) : "");
}

/** @param {{ model: string, modelDate: string }} status */
export function modelLine({ model, modelDate }) {
  return t("modelLine", model, modelDate);
}

/**
 * Shows the server's state in a card, and polls while there is a problem and the page is visible.
 * @param {HTMLElement} card
 * @param {(ready: boolean) => void} [onAnswer]
 */
export function followServer(card, onAnswer) {
  let timer = 0;
  let latestRequest = 0;
  async function ask() {
    const requestId = ++latestRequest;
    clearTimeout(timer);
    if (document.hidden) return;
    /** @type {ServerStatus} */
    const status = await chrome.runtime.sendMessage({ type: "status" });
    if (requestId !== latestRequest) return;
    onAnswer?.(!("problem" in status));
    if (!("problem" in status)) return show(card, "good", t("serverReady", status.version), modelLine(status));
    showProblem(card, status.problem);
    timer = setTimeout(ask, RETRY_MS);
  }
  show(card, "plain", t("serverChecking"));
  document.addEventListener("visibilitychange", ask);
  followSettings(ask);
}
