// Starts and stops ReviewRank in this frame as the settings say, and answers the popup.
(() => {
  // Tells background/access.js not to inject the scripts again.
  Object.assign(globalThis, { reviewRankIsHere: true });

  // A widget's frame is on or off with the shop around it.
  const site = URL.parse([...(location.ancestorOrigins ?? [])].at(-1) ?? "")?.hostname ?? location.hostname;
  /** @type {Run | null} */
  let run = null;
  /** @type {Settings | null} */
  let applied = null;
  let started = false;

  /** @param {Settings} current */
  function apply(current) {
    if (current.offSites.includes(site)) {
      run?.stop();
      run = null;
      document.documentElement.dataset.reviewrankState = "off";
    } else if (!run) run = startRun(current.sort);
    else {
      if (current.sort !== applied?.sort) run.setSort(current.sort);
      if (current.port !== applied?.port) run.retry();
    }
    applied = current;
  }

  function start() {
    if (started) return;
    started = true;
    settings.watch(apply);
    settings.read().then(apply);
    // A page that was kept for the back button has missed any change of the settings.
    addEventListener("pageshow", ({ persisted }) => persisted && settings.read().then(apply));
  }

  /** @returns {TabStatus} */
  function status() {
    const state = applied ? "off" : "working";
    return { state, ranked: 0, dictionary: null, dictionaryChosen: false, problem: null, ...run?.status(), site };
  }

  chrome.runtime.onMessage.addListener((/** @type {ContentMessage} */ message, _sender, respond) => {
    if (message.type === "set-dictionary") return void run?.setDictionary(message.dictionary);
    start(); // The shopper has opened the popup.
    const current = status();
    if (!message.onlyWithReviews || current.state !== "no-reviews") respond(current);
  });

  // The manifest names some widgets' frames, which does not make every shop that embeds one a named shop.
  if (site === location.hostname) start();
  else chrome.runtime.sendMessage({ type: "access", site }).then((access) => access !== "once" && start());
})();
