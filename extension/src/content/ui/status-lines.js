// The one-line messages that stand above the reviews when there is no bar.

import { make } from "../../shared/elements.js";
import { t } from "../../shared/i18n.js";
import { problemAdvice } from "../../shared/problem-advice.js";
import * as hosts from "./hosts.js";

/** @import { ServerProblem } from "../../shared/messages.js" */

/**
 * Says why the server cannot score the reviews.
 * @param {ServerProblem} problem
 */
export function problemLine(problem) {
  const { host, body } = hosts.create("problem");
  const { title, advice } = problemAdvice(problem);
  body.append(make("span", { class: "logo" }), make("span", {}, t("sentence", title), " ", ...advice));
  return host;
}

/** Says that the scores are on their way. */
export function workingLine() {
  const { host, body } = hosts.create("working");
  body.append(make("span", { class: "logo busy", title: t("extensionName") }), make("span", {}, t("tabWorking")));
  return host;
}
