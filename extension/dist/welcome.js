// Generated from extension/src by `npm run build`. Do not edit.

// extension/src/shared/elements.js
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name] ?? "");
  for (const child of children) if (child) element.append(child);
  return element;
}

// extension/src/shared/i18n.js
var cache = /* @__PURE__ */ new Map();
function t(key, ...values) {
  if (values.length > 0) return chrome.i18n.getMessage(key, values.map(String));
  if (!cache.has(key)) cache.set(key, chrome.i18n.getMessage(key));
  return cache.get(key) ?? "";
}
function tWithCode(key, ...values) {
  return formatCode(t(key, ...values));
}
function formatCode(text) {
  return text.split("`").map((part, index) => index % 2 ? make("code", {}, part) : part);
}

// extension/src/shared/settings.js
var defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };
async function read() {
  const { port, sort, fold, offSites } = await chrome.storage.local.get(defaults);
  return {
    port: Number.isInteger(port) && port > 0 && port < 65536 ? port : defaults.port,
    sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
    fold: typeof fold === "boolean" ? fold : defaults.fold,
    offSites: Array.isArray(offSites) ? offSites : defaults.offSites
  };
}
function watch(listener) {
  chrome.storage.local.onChanged.addListener(async () => listener(await read()));
}

// extension/src/pages/controls.js
function translatePage() {
  document.documentElement.lang = t("language");
  for (const element of document.querySelectorAll("[data-i18n]")) {
    element.replaceChildren(...tWithCode(element.getAttribute("data-i18n") ?? ""));
  }
}
function byId(tag, id) {
  return (
    /** @type {HTMLElementTagNameMap[Tag]} */
    document.querySelector(`${tag}#${id}`)
  );
}
function followSettings(listener) {
  read().then(listener);
  watch(listener);
}

// extension/src/shared/problem-advice.js
function problemAdvice({ kind, port, detail }) {
  const key = {
    "not-running": "problemNotRunning",
    "port-taken": "problemPortTaken",
    "version-mismatch": "problemVersion",
    "damaged-model": "problemModel",
    failed: "problemFailed"
  }[kind];
  const portOption = port === defaults.port ? "" : ` --port ${port}`;
  return {
    title: t(key, port),
    advice: tWithCode(`${key}Advice`, portOption, detail ?? "", chrome.runtime.getManifest().version)
  };
}

// extension/src/pages/state-card.js
var RETRY_MS = 2e3;
function show(card, tone, title, ...advice) {
  const content = make("div", {}, make("strong", {}, title), ...advice);
  card.dataset.tone = tone;
  if (content.textContent !== card.textContent) card.replaceChildren(content);
}
function showProblem(card, problem) {
  const { title, advice } = problemAdvice(problem);
  const { kind, detail } = problem;
  if (detail && kind === "damaged-model") return show(card, "problem", title, ...formatCode(detail));
  const explains = detail && (kind === "not-running" || kind === "failed");
  show(card, "problem", title, ...advice, explains ? make("small", {}, ...formatCode(detail)) : "");
}
function modelLine({ model, modelDate }) {
  return t("modelLine", model, modelDate);
}
function followServer(card, onAnswer) {
  let timer = 0;
  let latestRequest = 0;
  async function ask() {
    const requestId = ++latestRequest;
    clearTimeout(timer);
    if (document.hidden) return;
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

// extension/src/pages/welcome/welcome.js
var demo = byId("a", "demo");
translatePage();
followSettings(({ port }) => {
  demo.port = String(port);
});
followServer(byId("div", "state"), (ready) => {
  demo.hidden = !ready;
});
