import { formatCode, t } from "./i18n.js";
import * as settings from "./settings.js";

/** @import { ServerProblem } from "./messages.js" */

const COMMAND = /`reviewrank(?=[ `])/g;

/** `reviewrank setup` writes the command's path into its copy of the messages when the command is not on PATH. */
export const isCommandOnPath = () => t("command") === "reviewrank";

/**
 * A message with its commands in `code` elements, as they must be typed on this computer.
 * @param {string} message
 */
export const withCommands = (message) => formatCode(message.replace(COMMAND, () => `\`${t("command")}`));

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
    slow: "problemSlow",
    asleep: "problemAsleep",
    failed: "problemFailed",
  }[kind];
  const portOption = port === settings.defaults.port ? "" : ` --port ${port}`;
  const advice = t(`${key}Advice`, portOption, detail ?? "", chrome.runtime.getManifest().version);
  // A shop can read what is put in its page, and the command's path may hold the shopper's name.
  const isPrivate = location.href.startsWith(chrome.runtime.getURL(""));
  const isWithheld = !isPrivate && !isCommandOnPath() && advice.search(COMMAND) >= 0;
  return { title: t(key, port), advice: isWithheld ? [t("problemSeePopup")] : withCommands(advice) };
}
