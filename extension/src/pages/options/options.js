// The options page. Each change but the port's is saved as it is made.

import { make, makeButton } from "../../shared/elements.js";
import { t } from "../../shared/i18n.js";
import { siteOf } from "../../shared/off-sites.js";
import * as settings from "../../shared/settings.js";
import { bindSort, byId, followSettings, translatePage } from "../controls.js";
import * as stateCard from "../state-card.js";

const fold = byId("input", "fold");
const port = byId("input", "port");
let portInUse = settings.defaults.port;
/** @type {unknown} */
let storedPort = null;

/**
 * @param {HTMLElement} list
 * @param {{ site: string, remove: () => void }[]} entries
 */
function listSites(list, entries) {
  const items = entries.map(({ site, remove }) => {
    const onClick = () => {
      list.focus(); // The button is about to go.
      remove();
    };
    const button = makeButton({ "aria-label": t("removeSite", site) }, onClick, t("remove"));
    return make("li", {}, make("span", {}, site), button);
  });
  list.replaceChildren(...(items.length > 0 ? items : [make("li", { class: "none" }, t("sitesNone"))]));
}

async function listGrantedSites() {
  const { origins = [] } = await chrome.permissions.getAll();
  const { host_permissions = [], content_scripts = [] } = chrome.runtime.getManifest();
  const builtIn = [...host_permissions, ...content_scripts.flatMap(({ matches = [] }) => matches)].map(hostOf);
  listSites(
    byId("ul", "always-sites"),
    origins
      .filter((origin) => !builtIn.includes(hostOf(origin)))
      .map((origin) => ({ site: hostOf(origin), remove: () => chrome.permissions.remove({ origins: [origin] }) })),
  );
}

/** @param {string} pattern A match pattern, such as `https://shop.example/*`. */
function hostOf(pattern) {
  return pattern.split("/")[2] ?? pattern;
}

/** @returns {boolean} Whether the field holds a port that may be saved. */
function explainPort() {
  const typed = port.valueAsNumber;
  let fault = "";
  if (!port.validity.valid) fault = t("portInvalid");
  else if (settings.isBlocked(typed) && typed !== portInUse) fault = t("portBlocked", typed, portInUse);
  port.ariaInvalid = String(fault !== "");
  byId("small", "port-help").textContent = fault || t("portHelp", settings.defaults.port);
  markUnsaved();
  return fault === "";
}

function markUnsaved() {
  byId("button", "port-save").ariaDisabled = String(port.valueAsNumber === storedPort);
}

/**
 * A stored port that browsers block is shown as it is, with the reason why another is in use.
 * @param {number} usable
 */
async function showPort(usable) {
  const { port: stored } = await chrome.storage.local.get("port");
  const shown = typeof stored === "number" && settings.isBlocked(stored) ? stored : usable;
  portInUse = usable;
  if (shown === storedPort) return; // Another setting has changed, which must not undo what is being typed.
  storedPort = port.valueAsNumber = shown;
  explainPort();
}

translatePage();
bindSort(byId("select", "sort"));
stateCard.followServer(byId("div", "state"), byId("div", "broken"));
followSettings((current) => {
  fold.checked = current.fold;
  showPort(current.port);
  listSites(
    byId("ul", "off-sites"),
    [...new Set(current.offSites.map(siteOf))].map((site) => ({
      site,
      remove: () => settings.write({ offSites: current.offSites.filter((entry) => siteOf(entry) !== site) }),
    })),
  );
});

fold.addEventListener("change", () => settings.write({ fold: fold.checked }));
port.addEventListener("input", markUnsaved);
port.addEventListener("change", explainPort);
// Saving a port moves the server, so it is not done for each step of the field's arrows.
byId("form", "port-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (explainPort()) settings.write({ port: port.valueAsNumber });
});
chrome.permissions.onAdded.addListener(listGrantedSites);
chrome.permissions.onRemoved.addListener(listGrantedSites);
listGrantedSites();
