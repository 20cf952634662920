// Generated from extension/src by `npm run build`. Do not edit.

// extension/src/shared/elements.js
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name] ?? "");
  for (const child of children) if (child) element.append(child);
  return element;
}
function makeButton(attributes, onClick, ...label) {
  const button = make("button", { type: "button", ...attributes }, ...label);
  button.addEventListener("click", onClick);
  return button;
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
  const { port: port2, sort, fold: fold2, offSites } = await chrome.storage.local.get(defaults);
  return {
    port: Number.isInteger(port2) && port2 > 0 && port2 < 65536 ? port2 : defaults.port,
    sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
    fold: typeof fold2 === "boolean" ? fold2 : defaults.fold,
    offSites: Array.isArray(offSites) ? offSites : defaults.offSites
  };
}
function write(changes) {
  return chrome.storage.local.set(changes);
}
function watch(listener) {
  chrome.storage.local.onChanged.addListener(async () => listener(await read()));
}

// extension/src/shared/sort-choices.js
function sortChoices() {
  const sorts = ["helpfulness", "information", "shop"];
  return sorts.map((sort) => ({ sort, label: t(`sort_${sort}`) }));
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
function bindSort(select) {
  select.append(...sortChoices().map(({ sort, label }) => new Option(label, sort)));
  select.addEventListener("change", () => write({ sort: (
    /** @type {Sort} */
    select.value
  ) }));
  followSettings(({ sort }) => {
    select.value = sort;
  });
}
function followSettings(listener) {
  read().then(listener);
  watch(listener);
}

// extension/src/shared/problem-advice.js
function problemAdvice({ kind, port: port2, detail }) {
  const key = {
    "not-running": "problemNotRunning",
    "port-taken": "problemPortTaken",
    "version-mismatch": "problemVersion",
    "damaged-model": "problemModel",
    failed: "problemFailed"
  }[kind];
  const portOption = port2 === defaults.port ? "" : ` --port ${port2}`;
  return {
    title: t(key, port2),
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

// extension/src/pages/options/options.js
var fold = byId("input", "fold");
var port = byId("input", "port");
function listSites(list, entries) {
  const items = entries.map(({ site, remove }) => {
    const onClick = () => {
      list.focus();
      remove();
    };
    const button = makeButton({ "aria-label": t("removeSite", site) }, onClick, t("remove"));
    return make("li", {}, make("span", {}, site), button);
  });
  list.replaceChildren(...items.length > 0 ? items : [make("li", { class: "none" }, t("sitesNone"))]);
}
async function listGrantedSites() {
  const { origins = [] } = await chrome.permissions.getAll();
  const { host_permissions = [], content_scripts = [] } = chrome.runtime.getManifest();
  const builtIn = [...host_permissions, ...content_scripts.flatMap(({ matches = [] }) => matches)].map(siteOf);
  listSites(
    byId("ul", "always-sites"),
    origins.filter((origin) => !builtIn.includes(siteOf(origin))).map((origin) => ({ site: siteOf(origin), remove: () => chrome.permissions.remove({ origins: [origin] }) }))
  );
}
function siteOf(pattern) {
  return pattern.split("/")[2] ?? pattern;
}
function explainPort() {
  const { valid } = port.validity;
  port.ariaInvalid = String(!valid);
  byId("small", "port-help").textContent = valid ? t("portHelp", defaults.port) : t("portInvalid");
}
translatePage();
bindSort(byId("select", "sort"));
followServer(byId("div", "state"));
followSettings((current) => {
  fold.checked = current.fold;
  port.valueAsNumber = current.port;
  explainPort();
  listSites(
    byId("ul", "off-sites"),
    current.offSites.map((site) => ({
      site,
      remove: () => write({ offSites: current.offSites.filter((other) => other !== site) })
    }))
  );
});
fold.addEventListener("change", () => write({ fold: fold.checked }));
port.addEventListener("change", () => {
  explainPort();
  if (port.validity.valid) write({ port: port.valueAsNumber });
});
chrome.permissions.onAdded.addListener(listGrantedSites);
chrome.permissions.onRemoved.addListener(listGrantedSites);
listGrantedSites();
