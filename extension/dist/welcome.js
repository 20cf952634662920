// Generated from extension/src by `npm run build`. Do not edit.

// extension/src/shared/blocked-ports.json
var blocked_ports_default = [1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6e3, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080];

// extension/src/shared/settings.js
var defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };
var isBlocked = (port) => blocked_ports_default.includes(port);
function usablePort(stored) {
  if (typeof stored !== "number" || !Number.isInteger(stored) || stored < 1 || stored > 65535) return defaults.port;
  const chromiumAllows = [4190, 6679].includes(stored) && chrome.runtime.getURL("").startsWith("chrome-extension:");
  return isBlocked(stored) && !chromiumAllows ? defaults.port : stored;
}
async function read() {
  const { port, sort, fold, offSites } = await chrome.storage.local.get(defaults);
  return {
    port: usablePort(port),
    sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
    fold: typeof fold === "boolean" ? fold : defaults.fold,
    offSites: Array.isArray(offSites) ? offSites.filter((site) => typeof site === "string") : defaults.offSites
  };
}
function watch(listener) {
  chrome.storage.local.onChanged.addListener(async () => listener(await read()));
}

// extension/src/shared/elements.js
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name] ?? "");
  for (const child of children) if (child) element.append(child);
  return element;
}

// extension/src/shared/i18n.js
var cache = /* @__PURE__ */ new Map();
var numberFormats = /* @__PURE__ */ new Map();
var pluralRules;
function t(key, ...values) {
  if (values.length > 0) return chrome.i18n.getMessage(key, values.map(String));
  if (!cache.has(key)) cache.set(key, chrome.i18n.getMessage(key));
  return cache.get(key) ?? "";
}
function tPlural(key, count, ...values) {
  pluralRules ??= new Intl.PluralRules(t("language"));
  const all = [formatNumber(count), ...values];
  return t(`${key}_${pluralRules.select(count)}`, ...all) || t(`${key}_other`, ...all);
}
function formatNumber(number, options = { maximumFractionDigits: 1 }) {
  const name = JSON.stringify(options);
  const format = numberFormats.get(name) ?? new Intl.NumberFormat(t("language"), options);
  numberFormats.set(name, format);
  return format.format(number);
}
function tWithCode(key, ...values) {
  return formatCode(t(key, ...values));
}
function formatCode(text) {
  return text.split("`").map((part, index) => index % 2 ? make("code", {}, part) : part);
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
var COMMAND = /`reviewrank(?=[ `])/g;
var isCommandOnPath = () => t("command") === "reviewrank";
var withCommands = (message) => formatCode(message.replace(COMMAND, () => `\`${t("command")}`));
function problemAdvice({ kind, port, detail }) {
  const key = {
    "not-running": "problemNotRunning",
    "port-taken": "problemPortTaken",
    "version-mismatch": "problemVersion",
    "damaged-model": "problemModel",
    slow: "problemSlow",
    asleep: "problemAsleep",
    failed: "problemFailed"
  }[kind];
  const portOption = port === defaults.port ? "" : ` --port ${port}`;
  const advice = t(`${key}Advice`, portOption, detail ?? "", chrome.runtime.getManifest().version);
  const isPrivate = location.href.startsWith(chrome.runtime.getURL(""));
  const isWithheld = !isPrivate && !isCommandOnPath() && advice.search(COMMAND) >= 0;
  return { title: t(key, port), advice: isWithheld ? [t("problemSeePopup")] : withCommands(advice) };
}

// extension/src/pages/state-card.js
var POLL_MS = 2e3;
function show(card, tone, title, ...advice) {
  const content = make("div", {}, make("strong", {}, title), ...advice);
  card.dataset.tone = tone;
  if (content.textContent !== card.textContent) card.replaceChildren(content);
}
function showProblem(card, problem) {
  const { title, advice } = problemAdvice(problem);
  const { kind, detail } = problem;
  if (detail && kind === "damaged-model") return show(card, "problem", title, ...withCommands(detail));
  let note = null;
  if (detail && (kind === "not-running" || kind === "failed")) note = withCommands(detail);
  else if (kind === "not-running" && isCommandOnPath()) note = tWithCode("problemNoCommand");
  show(card, kind === "asleep" ? "plain" : "problem", title, ...advice, note ? make("small", {}, ...note) : "");
}
function showBrokenDictionaries(card, problems) {
  card.hidden = problems.length === 0;
  const lines = problems.map((problem) => make("small", {}, ...formatCode(problem)));
  show(card, "problem", tPlural("dictionariesBroken", problems.length), ...lines);
}
function modelLine({ model, modelDate }) {
  return t("modelLine", model, modelDate);
}
function followServer(card, brokenCard, onAnswer) {
  let timer = 0;
  let latestRequest = 0;
  let passive = false;
  async function ask() {
    const requestId = ++latestRequest;
    clearTimeout(timer);
    if (document.hidden) return;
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

// extension/src/pages/welcome/welcome.js
translatePage();
followServer(byId("div", "state"), byId("div", "broken"), async (state) => {
  byId("a", "demo").hidden = state === "problem";
  if (state === "running" && location.search === "?demo") {
    location.replace(`http://127.0.0.1:${(await read()).port}/demo`);
  }
});
