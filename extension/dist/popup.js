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
function tPlural(key, count, ...values) {
  return t(`${key}${count === 1 ? "One" : "Many"}`, count, ...values);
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
function write(changes2) {
  return chrome.storage.local.set(changes2);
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
function show(card2, tone, title, ...advice) {
  const content = make("div", {}, make("strong", {}, title), ...advice);
  card2.dataset.tone = tone;
  if (content.textContent !== card2.textContent) card2.replaceChildren(content);
}
function showProblem(card2, problem) {
  const { title, advice } = problemAdvice(problem);
  const { kind, detail } = problem;
  if (detail && kind === "damaged-model") return show(card2, "problem", title, ...formatCode(detail));
  const explains = detail && (kind === "not-running" || kind === "failed");
  show(card2, "problem", title, ...advice, explains ? make("small", {}, ...formatCode(detail)) : "");
}
function modelLine({ model, modelDate }) {
  return t("modelLine", model, modelDate);
}

// extension/src/pages/popup/popup.js
var REFRESH_MS = 500;
var card = byId("div", "state");
var on = byId("input", "on");
var always = byId("input", "always");
var dictionary = byId("select", "dictionary");
var report;
var status;
var changes = 0;
function showState() {
  if (report === void 0) return;
  const problem = report?.problem ?? (status && "problem" in status ? status.problem : null);
  if (report?.state === "off") return show(card, "plain", t("tabOff"), t("tabOffAdvice"));
  if (report?.state === "ranked") {
    return show(card, "good", tPlural("ranked", report.ranked), t("tabRankedAdvice"));
  }
  if (problem) return showProblem(card, problem);
  const keys = { unscored: "tabUnscored", "no-reviews": "tabNoReviews", error: "tabUnreadable" };
  const key = report ? keys[report.state] : "tabClosed";
  if (key) return show(card, "plain", t(key), t(`${key}Advice`));
  show(card, "plain", t("tabWorking"));
}
function showSite() {
  byId("label", "site-row").hidden = !report;
  byId("label", "always-row").hidden = !report || report.access === "named" || report.state === "off";
  if (!report) return;
  byId("span", "site").textContent = t("siteOn", report.site);
  on.checked = report.state !== "off";
  always.checked = report.access === "always";
}
function showDictionary() {
  const listed = status && "dictionaries" in status ? status.dictionaries : [];
  const inUse = listed.find(({ name }) => name === report?.dictionary && report.state !== "unscored");
  byId("div", "dictionary-row").hidden = !inUse;
  if (!inUse) return;
  const automatic = report?.dictionaryChosen ? t("dictionaryAutomatic") : t("dictionaryAutomaticNow", inUse.label);
  if (dictionary.options[0]?.text === automatic) return;
  const choices = listed.toSorted((a, b) => a.label.localeCompare(b.label));
  dictionary.replaceChildren(new Option(automatic, ""), ...choices.map(({ name, label }) => new Option(label, name)));
  dictionary.value = report?.dictionaryChosen ? inUse.name : "";
}
function show2() {
  showState();
  showSite();
  showDictionary();
  byId("small", "model").textContent = status && "model" in status ? modelLine(status) : "";
}
async function askTab() {
  const before = changes;
  const answer = await chrome.runtime.sendMessage({ type: "tab-status", tabId });
  if (before === changes) report = answer;
  show2();
  setTimeout(askTab, REFRESH_MS);
}
async function askServer() {
  const answer = (
    /** @type {ServerStatus} */
    await chrome.runtime.sendMessage({ type: "status" })
  );
  status = answer;
  show2();
  if ("problem" in answer) setTimeout(askServer, 4 * REFRESH_MS);
}
translatePage();
bindSort(byId("select", "sort"));
byId("button", "options").addEventListener("click", () => chrome.runtime.openOptionsPage());
var [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
var tabId = tab?.id ?? chrome.tabs.TAB_ID_NONE;
document.addEventListener("change", () => changes++);
on.addEventListener("change", async () => {
  if (!report) return;
  const { site } = report;
  const wanted = on.checked;
  const others = (await read()).offSites.filter((other) => other !== site);
  await write({ offSites: wanted ? others : [...others, site] });
});
always.addEventListener("change", () => {
  if (!report) return;
  chrome.permissions[always.checked ? "request" : "remove"]({ origins: [report.origin] });
});
dictionary.addEventListener("change", () => {
  chrome.tabs.sendMessage(tabId, { type: "set-dictionary", dictionary: dictionary.value || null });
});
askTab();
askServer();
