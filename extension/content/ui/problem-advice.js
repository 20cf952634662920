/**
 * What is wrong with the server and what to do about it, for the page, the popup and the options alike.
 * @param {ServerProblem} problem
 * @returns {{ title: string, advice: (string | HTMLElement)[] }}
 */
function problemAdvice(problem) {
  const key = {
    "not-running": "problemNotRunning",
    "port-taken": "problemPortTaken",
    "version-mismatch": "problemVersion",
    "damaged-model": "problemModel",
    failed: "problemFailed",
  }[problem.kind];
  return { title: say(key), advice: say.withCode(`${key}Advice`) };
}
