/**
 * The quiet line that stands above untouched reviews when the server cannot score them.
 * @param {ServerProblem} problem
 */
function problemLine(problem) {
  const { host, body } = hosts.create("problem");
  const { title, advice } = problemAdvice(problem);
  body.append(make("span", { class: "logo" }), make("span", {}, `${title}. `, ...advice));
  return host;
}
