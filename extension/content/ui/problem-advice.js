/**
 * What is wrong with the server and what to do about it, for the page, the popup and the options alike.
 * @param {ServerProblem} problem
 * @returns {{ title: string, advice: (string | HTMLElement)[] }}
 */
function problemAdvice({ kind, port, detail }) {
  const key = {
    "not-running": "problemNotRunning",
    "port-taken": "problemPortTaken",
    "version-mismatch": "problemVersion",
    "damaged-model": "problemModel",
    failed: "problemFailed",
  }[kind];
  const portOption = port === settings.defaults.port ? "" : ` --port ${port}`;
  return {
    title: say(key, port),
    advice: say.withCode(`${key}Advice`, portOption, detail ?? "", chrome.runtime.getManifest().version),
  };
}
