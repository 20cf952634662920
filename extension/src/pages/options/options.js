// The options page. Each change is saved as it is made.

import { make, makeButton } from "../../shared/elements.js";
import { t } from "../../shared/i18n.js";
import * as settings from "../../shared/settings.js";
import { bindSort, byId, followSettings, translatePage } from "../controls.js";
import * as stateCard from "../state-card.js";

const fold = byId("input", "fold");
const port = byId("input", "port");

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
  const builtIn = [...host_permissions, ...content_scripts.flatMap(({ matches = [] }) => matches)].map(siteOf);
  listSites(
    byId("ul", "always-sites"),
    origins
      .filter((origin) => !builtIn.includes(siteOf(origin)))
      .map((origin) => ({ site: siteOf(origin), remove: () => chrome.permissions.remove({ origins: [origin] }) })),
  );
}

/** @param {string} pattern A match pattern, such as `https://shop.example/*`. */
function siteOf(pattern) {
  return pattern.split("/")[2] ?? pattern;
}

function explainPort() {
  const { valid } = port.validity;
  port.ariaInvalid = String(!valid);
  byId("small", "port-help").textContent = valid ? t("portHelp", settings.defaults.port) : t("portInvalid");
}

translatePage();
bindSort(byId("select", "sort"));
stateCard.followServer(byId("div", "state"));
followSettings((current) => {
  fold.checked = current.fold;
  port.valueAsNumber = current.port;
  explainPort();
  listSites(
    byId("ul", "off-sites"),
    current.offSites.map((site) => ({
      site,
      remove: () => settings.write({ offSites: current.offSites.filter((other) => other !== site) }),
    })),
  );
});

fold.addEventListener("change", () => settings.write({ fold: fold.checked }));
port.addEventListener("change", () => {
  explainPort();
  if (port.validity.valid) settings.write({ port: port.valueAsNumber });
});
chrome.permissions.onAdded.addListener(listGrantedSites);
chrome.permissions.onRemoved.addListener(listGrantedSites);
listGrantedSites();
