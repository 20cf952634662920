import { t, tWithCode } from "./i18n.js";
import * as settings from "./settings.js";

/** @import { ServerProblem } from "./messages.js" */

/**
 * What is wrong with the server and what to do about it, for the page, the popup and the options alike.
 * @param {ServerProblem} problem
 * @returns {{ title: string, advice: (string | HTMLElement)[] }}
 */
export function problemAdvice({ kind, port, detail }) {
  const key = {
    "not-running": "problemNotRunning",
    "port-taken": "problemPortTaken",
    "version-mismatch": "problemVersion",
    "damaged-model": "problemModel",
    failed: "problemFailed",
  }[kind];
  const portOption = port === settings.defaults.port ? "" : ` --port ${port}`;
  return {
    title: t(key, port),
    advice: tWithCode(`${key}Advice`, portOption, detail ?? "", chrome.runtime.getManifest().version),
  };
}
