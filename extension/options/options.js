// The options page. Each change is saved as it is made.
(() => {
  const fold = ownPage.part("input", "fold");
  const port = ownPage.part("input", "port");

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
      const button = makeButton({ "aria-label": say("removeSite", site) }, onClick, say("remove"));
      return make("li", {}, make("span", {}, site), button);
    });
    list.replaceChildren(...(items.length > 0 ? items : [make("li", { class: "none" }, say("sitesNone"))]));
  }

  async function listGrantedSites() {
    const { origins = [] } = await chrome.permissions.getAll();
    const { host_permissions = [], content_scripts = [] } = chrome.runtime.getManifest();
    const builtIn = [...host_permissions, ...content_scripts.flatMap(({ matches = [] }) => matches)].map(siteOf);
    listSites(
      ownPage.part("ul", "always-sites"),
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
    ownPage.part("small", "port-help").textContent = valid
      ? say("portHelp", settings.defaults.port)
      : say("portInvalid");
  }

  ownPage.translate();
  ownPage.bindSort(ownPage.part("select", "sort"));
  stateCard.followServer(ownPage.part("div", "state"));
  ownPage.followSettings((current) => {
    fold.checked = current.fold;
    port.valueAsNumber = current.port;
    explainPort();
    listSites(
      ownPage.part("ul", "off-sites"),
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
})();
