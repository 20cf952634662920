// Firefox loads the manifest's list of background scripts by itself; Chromium wants a single file.
const { scripts } = /** @type {{ scripts: string[] }} */ (
  /** @type {unknown} */ (chrome.runtime.getManifest().background)
);
importScripts(...scripts.map((path) => `/${path}`));
