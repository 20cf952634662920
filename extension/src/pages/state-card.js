// The card that shows the state of the server or of the tab.

import { make } from "../shared/elements.js";
import { formatCode, t, tPlural, tWithCode } from "../shared/i18n.js";
import { isCommandOnPath, problemAdvice, withCommands } from "../shared/problem-advice.js";
import { followSettings } from "./controls.js";

/** @import { ServerProblem, ServerStatus } from "../shared/messages.js" */

const POLL_MS = 2000;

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
  if (detail && kind === "damaged-model") return show(card, "problem", title, ...withCommands(detail));
  /** @type {(string | HTMLElement)[] | null} */
  let note = null;
  if (detail && (kind === "not-running" || kind === "failed")) note = withCommands(detail);
  // The extension may have been loaded straight from a checkout, or from a store.
  else if (kind === "not-running" && isCommandOnPath()) note = tWithCode("problemNoCommand");
  show(card, kind === "asleep" ? "plain" : "problem", title, ...advice, note ? make("small", {}, ...note) : "");
}

/**
 * Names the shopper's own dictionaries that the server has left out. The card is hidden while there are none.
 * @param {HTMLElement} card
 * @param {string[]} problems
 */
export function showBrokenDictionaries(card, problems) {
  card.hidden = problems.length === 0;
  const lines = problems.map((problem) => make("small", {}, ...formatCode(problem)));
  show(card, "problem", tPlural("dictionariesBroken", problems.length), ...lines);
}

/** @param {{ model: string, modelDate: string }} status */
export function modelLine({ model, modelDate }) {
  return t("modelLine", model, modelDate);
}

/**
 * Shows the server's state for as long as the page is visible. Opening the page starts the server, but leaving it open
 * does not keep the server running.
 * @param {HTMLElement} card
 * @param {HTMLElement} brokenCard For the dictionaries that cannot be read.
 * @param {(state: "running" | "asleep" | "problem") => void} [onAnswer]
 */
export function followServer(card, brokenCard, onAnswer) {
  let timer = 0;
  let latestRequest = 0;
  let passive = false;
  async function ask() {
    const requestId = ++latestRequest;
    clearTimeout(timer);
    if (document.hidden) return;
    /** @type {ServerStatus | null} Null if the browser has suspended the background meanwhile. */
    const status = await chrome.runtime.sendMessage({ type: "status", passive }).catch(() => null);
    if (requestId !== latestRequest) return;
    timer = setTimeout(ask, POLL_MS);
    if (!status) return;
    const kind = "problem" in status ? status.problem.kind : null;
    passive = kind === null || kind === "asleep";
    onAnswer?.(kind === null ? "running" : passive ? "asleep" : "problem");
    if ("problem" in status) showProblem(card, status.problem);
    else {
      show(card, "good", t("serverReady", status.version), modelLine(status));
      showBrokenDictionaries(brokenCard, status.dictionaryProblems);
    }
  }
  show(card, "plain", t("serverChecking"));
  document.addEventListener("visibilitychange", ask);
  followSettings(ask);
}
