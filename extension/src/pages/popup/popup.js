// The toolbar popup. Asking for the tab's state is also what runs ReviewRank on a site that it does not know.

import { dictionaryLabel } from "../../shared/dictionary-names.js";
import { t, tPlural } from "../../shared/i18n.js";
import { covering, siteOf } from "../../shared/off-sites.js";
import * as settings from "../../shared/settings.js";
import { bindSort, byId, followSettings, translatePage } from "../controls.js";
import * as stateCard from "../state-card.js";

/** @import { ServerStatus, TabReport } from "../../shared/messages.js" */

const REFRESH_MS = 500;
const card = byId("div", "state");
const on = byId("input", "on");
const always = byId("input", "always");
const dictionary = byId("select", "dictionary");
/** @type {TabReport | null | undefined} Null where extensions cannot run, and undefined until the tab answers. */
let report;
/** @type {ServerStatus | undefined} */
let status;
/** Counts the shopper's changes, so that an answer from before one does not undo it on screen. */
let changes = 0;
/** @type {string[]} */
let offSites = [];

function showState() {
  if (report === undefined) return;
  const problem = report?.problem ?? (status && "problem" in status ? status.problem : null);
  if (report?.state === "off") return stateCard.show(card, "plain", t("tabOff"), t("tabOffAdvice"));
  if (report?.state === "ranked") {
    return stateCard.show(card, "good", tPlural("ranked", report.ranked), t("tabRankedAdvice"));
  }
  if (problem) return stateCard.showProblem(card, problem);
  /** @type {Record<string, string>} */
  const keys = { unscored: "tabUnscored", "no-reviews": "tabNoReviews", error: "tabUnreadable" };
  const key = report ? keys[report.state] : "tabClosed";
  if (key) return stateCard.show(card, "plain", t(key), t(`${key}Advice`));
  stateCard.show(card, "plain", t("tabWorking"));
}

function showSite() {
  byId("label", "site-row").hidden = !report;
  byId("label", "always-row").hidden = !report || report.access === "named" || report.state === "off";
  if (!report) return;
  byId("span", "site").textContent = t("siteOn", siteOf(covering(offSites, report.site)[0] ?? report.site));
  on.checked = report.state !== "off";
  always.checked = report.access === "always";
}

function showDictionary() {
  const known = status && "dictionaries" in status ? status.dictionaries : [];
  const listed = known.map((each) => ({ name: each.name, label: dictionaryLabel(each) }));
  const inUse = listed.find(({ name }) => name === report?.dictionary && report.state !== "unscored");
  // A choice that has failed leaves none in use, and the list is then the way back.
  const isChosen = Boolean(report?.dictionaryChosen);
  const hasFailed = isChosen && Boolean(report?.problem);
  if (report?.state === "working" && dictionary.length > 0) return;
  byId("div", "dictionary-row").hidden = !inUse && !isChosen;

  const automatic = inUse && !isChosen ? t("dictionaryAutomaticNow", inUse.label) : t("dictionaryAutomatic");
  const choices = listed.toSorted((a, b) => a.label.localeCompare(b.label));
  const options = [new Option(automatic, ""), ...choices.map(({ name, label }) => new Option(label, name))];
  const prompt = Object.assign(new Option(t("dictionaryChooseAgain")), { disabled: true });
  if (hasFailed) options.unshift(prompt);
  // Touching the options would close the list while the shopper is choosing from it.
  if (options.map(({ text }) => text).join("") === dictionary.textContent) return;
  dictionary.replaceChildren(...options);
  dictionary.value = hasFailed ? prompt.value : (isChosen && inUse?.name) || "";
}

function show() {
  showState();
  showSite();
  showDictionary();
  if (status && "model" in status) stateCard.showBrokenDictionaries(byId("div", "broken"), status.dictionaryProblems);
  byId("small", "model").textContent = status && "model" in status ? stateCard.modelLine(status) : "";
}

async function askTab() {
  const before = changes;
  const answer = await chrome.runtime.sendMessage({ type: "tab-status", tabId });
  if (before === changes) report = answer;
  show();
  setTimeout(askTab, REFRESH_MS);
}

async function askServer() {
  const answer = /** @type {ServerStatus} */ (await chrome.runtime.sendMessage({ type: "status" }));
  status = answer;
  show();
  setTimeout(askServer, 4 * REFRESH_MS);
}

translatePage();
bindSort(byId("select", "sort"));
followSettings((current) => {
  offSites = current.offSites;
});
byId("button", "options").addEventListener("click", () => chrome.runtime.openOptionsPage());
const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
const tabId = tab?.id ?? chrome.tabs.TAB_ID_NONE;

document.addEventListener("change", () => changes++);
on.addEventListener("change", () => {
  if (!report) return;
  const { site } = report;
  const entries = covering(offSites, site);
  const others = offSites.filter((entry) => !entries.includes(entry));
  settings.write({ offSites: on.checked ? others : [...others, site] });
});
always.addEventListener("change", () => {
  if (!report) return;
  // A browser takes the request only from within the click itself.
  chrome.permissions[always.checked ? "request" : "remove"]({ origins: [report.origin] });
});
dictionary.addEventListener("change", () => {
  chrome.tabs.sendMessage(tabId, { type: "set-dictionary", dictionary: dictionary.value || null });
});
askTab();
askServer();
