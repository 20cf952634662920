/** The shopper's settings, shared by the background, the pages of the extension and the content scripts. */
const settings = {
  /** @type {Readonly<Settings>} */
  defaults: { port: 17431, sort: "helpfulness", fold: false, offSites: [] },

  /** @returns {Promise<Settings>} */
  read() {
    return chrome.storage.local.get(settings.defaults);
  },

  /** @param {Partial<Settings>} changes */
  write(changes) {
    return chrome.storage.local.set(changes);
  },

  /**
   * @param {(current: Settings) => void} listener Gets all the settings whenever one of them changes.
   * @returns {() => void} Ends the watch.
   */
  watch(listener) {
    let watching = true;
    const tell = async () => {
      const current = await settings.read();
      if (watching) listener(current);
    };
    const { onChanged } = chrome.storage.local;
    onChanged.addListener(tell);
    return () => {
      watching = false;
      onChanged.removeListener(tell);
    };
  },
};
