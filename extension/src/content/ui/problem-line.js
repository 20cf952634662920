import { make } from "../../shared/elements.js";
import { problemAdvice } from "../../shared/problem-advice.js";
import * as hosts from "./hosts.js";

/** @import { ServerProblem } from "../../shared/messages.js" */

/**
 * The one-line message above the reviews when the server cannot score them.
 * @param {ServerProblem} problem
 */
export function problemLine(problem) {
  const { host, body } = hosts.create("problem");
  const { title, advice } = problemAdvice(problem);
  body.append(make("span", { class: "logo" }), make("span", {}, `${title}. `, ...advice));
  return host;
}
