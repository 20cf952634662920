// Starts and stops ReviewRank in this frame as the settings say, and answers the popup.

import { isOff } from "../shared/off-sites.js";
import * as settings from "../shared/settings.js";
import { startRun } from "./run.js";
import { showState } from "./ui/data-attributes.js";

/** @import { ContentMessage, TabStatus } from "../shared/messages.js" */
/** @import { Settings } from "../shared/settings.js" */
/** @import { Run } from "./run-types.js" */

function main() {
  // The popup can have this script injected into a loading page just before the browser injects it too.
  if ("reviewRankHasStarted" in globalThis) return;
  // background/access.js injects nothing into a frame that has `reviewRankIsHere`.
  Object.assign(globalThis, { reviewRankIsHere: true, reviewRankHasStarted: true });
  if (!(document.documentElement instanceof HTMLElement)) return; // An SVG or XML document.
  if (frameElement?.hasAttribute("data-reviewrank-question")) return; // The bar's own frame.

  /**
   * The shop's host name once ReviewRank may run here. A widget's frame uses that of the top page.
   * @type {string | null}
   */
  let site = null;
  /** @type {Run | null} */
  let run = null;
  /** @type {Settings | null} */
  let applied = null;
  let replaced = false;

  /** @param {Settings} current */
  function apply(current) {
    if (replaced || site === null) return;
    if (isOff(current.offSites, site)) {
      run?.stop();
      run = null;
      showState("off");
    } else if (!run) run = startRun(current.sort);
    else {
      if (current.sort !== applied?.sort) run.setSort(current.sort);
      if (current.port !== applied?.port) run.retry();
    }
    applied = current;
  }

  /** @param {string | null} shop */
  function start(shop) {
    if (site !== null || shop === null) return;
    site = shop;
    settings.watch(apply);
    settings.read().then(apply);
    // A page that was kept for the back button has missed any change of the settings.
    addEventListener("pageshow", ({ persisted }) => persisted && chrome.runtime?.id && settings.read().then(apply));
  }

  /** @returns {TabStatus} */
  function status() {
    const state = applied ? "off" : "working";
    const idle = { ranked: 0, dictionary: null, dictionaryChosen: false, problem: null };
    return { state, ...idle, ...run?.status(), site: site ?? "" };
  }

  chrome.runtime.onMessage.addListener((/** @type {ContentMessage} */ message, _sender, respond) => {
    if (message.type === "set-dictionary") run?.setDictionary(message.dictionary);
    else if (message.type === "tab-status") respond(status());
    else {
      start(message.site); // The shopper has opened the popup.
      if (window !== top && run?.hasReviews()) respond(status());
    }
  });

  // Chromium leaves the scripts of a former version running in open pages. This event stops them.
  document.dispatchEvent(new Event("reviewrank-replaced"));
  document.addEventListener("reviewrank-replaced", () => {
    replaced = true;
    run?.stop();
  });

  const topHost = URL.parse([...(location.ancestorOrigins ?? [document.referrer])].at(-1) ?? "")?.hostname ?? null;
  if (window === top || topHost === location.hostname) start(location.hostname);
  else chrome.runtime.sendMessage({ type: "site-around", presumed: topHost }).then(start);
}

main();
