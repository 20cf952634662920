import * as settings from "../shared/settings.js";
import * as access from "./access.js";
import * as reviewSets from "./review-sets.js";
import * as server from "./server.js";
import * as tabMemory from "./tab-memory.js";
import * as tabs from "./tabs.js";

/** @import { BackgroundMessage } from "../shared/messages.js" */

const DEMO_PAGE = /^http:\/\/127\.0\.0\.1:(\d+)\/demo(?:[?#]|$)/;

/**
 * @param {BackgroundMessage} message
 * @param {chrome.runtime.MessageSender} sender
 */
async function answerMessage(message, sender) {
  if (message.type === "tab-status") return tabs.report(message.tabId);
  if (message.type === "site-around") return tabs.siteAround(sender.tab?.id ?? -1, message.presumed);
  if (message.type === "remember") return tabMemory.remember(sender.tab?.id ?? -1, message.key, message.value);
  if (message.type === "recall") return tabMemory.recall(sender.tab?.id ?? -1, message.key);
  if (message.type === "add-reviews") return reviewSets.add(sender, message.product, message.found);
  // The sample shop is ranked by the server that shows it, so that `reviewrank demo --port N` needs no setting.
  const demoPort = sender.url?.match(DEMO_PAGE)?.[1];
  const port = demoPort ? Number(demoPort) : (await settings.read()).port;
  return message.type === "rank" ? server.rank(port, message.request) : server.status(port, message.passive);
}

/** Opens the first-run page, behind the sample shop if that is showing. An open sample shop needs no reload. */
async function welcome() {
  const demos = (await chrome.tabs.query({})).filter((tab) => DEMO_PAGE.test(tab.pendingUrl ?? tab.url ?? ""));
  chrome.tabs.create({ url: "/dist/welcome.html", active: !demos.some((tab) => tab.active) });
  for (const { id, status } of demos) if (id !== undefined && status === "complete") access.runOnce(id);
}

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  answerMessage(message, sender).then(respond, (error) => {
    respond(null); // Or the sender would wait for ever.
    throw error;
  });
  return true; // The answer comes later.
});

chrome.tabs.onRemoved.addListener(tabMemory.forget);
chrome.windows.onRemoved.addListener(reviewSets.forgetPrivate);

chrome.runtime.onInstalled.addListener(({ reason }) => {
  access.syncRegistrations(); // An update may have changed the list of scripts.
  if (reason === "install") welcome();
});

// The popup closes when the browser asks for a permission, so it cannot register the site itself.
chrome.permissions.onAdded.addListener(access.syncRegistrations);
chrome.permissions.onRemoved.addListener(access.syncRegistrations);
