// The toolbar popup. Asking for the tab's state is also what runs ReviewRank on a site that it does not know.

import { t, tPlural } from "../../shared/i18n.js";
import * as settings from "../../shared/settings.js";
import { bindSort, byId, translatePage } from "../controls.js";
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
  // Touching the options would close the list while the shopper is choosing from it.
  if (dictionary.options[0]?.text === automatic) return;
  const choices = listed.toSorted((a, b) => a.label.localeCompare(b.label));
  dictionary.replaceChildren(new Option(automatic, ""), ...choices.map(({ name, label }) => new Option(label, name)));
  dictionary.value = report?.dictionaryChosen ? inUse.name : "";
}

function show() {
  showState();
  showSite();
  showDictionary();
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
  if ("problem" in answer) setTimeout(askServer, 4 * REFRESH_MS);
}

translatePage();
bindSort(byId("select", "sort"));
byId("button", "options").addEventListener("click", () => chrome.runtime.openOptionsPage());
const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
const tabId = tab?.id ?? chrome.tabs.TAB_ID_NONE;

document.addEventListener("change", () => changes++);
on.addEventListener("change", async () => {
  if (!report) return;
  const { site } = report;
  const wanted = on.checked;
  const others = (await settings.read()).offSites.filter((other) => other !== site);
  await settings.write({ offSites: wanted ? others : [...others, site] });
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
