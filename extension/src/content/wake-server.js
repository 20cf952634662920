// Runs as a page begins to load, so that a server which has exited is back by the time that the reviews are found.

import { isOff } from "../shared/off-sites.js";
import * as settings from "../shared/settings.js";
import { isNeverReviewed } from "./find/known-sites.js";

async function wakeServer() {
  if (window !== top || isNeverReviewed(location) || isOff((await settings.read()).offSites, location.hostname)) return;
  await chrome.runtime.sendMessage({ type: "status" });
}

// The main script asks again, and is the one that reports a failure.
wakeServer().catch(() => undefined);
