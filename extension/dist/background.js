// Generated from extension/src by `npm run build`. Do not edit.
"use strict";
(() => {
  // extension/src/shared/settings.js
  var defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };
  async function read() {
    const { port, sort, fold, offSites } = await chrome.storage.local.get(defaults);
    return {
      port: Number.isInteger(port) && port > 0 && port < 65536 ? port : defaults.port,
      sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
      fold: typeof fold === "boolean" ? fold : defaults.fold,
      offSites: Array.isArray(offSites) ? offSites : defaults.offSites
    };
  }

  // extension/src/background/access.js
  var entries = (
    /** @type {{ matches: string[], js: string[], world?: "MAIN" }[]} */
    chrome.runtime.getManifest().content_scripts
  );
  var manifestMatches = entries[0].matches;
  var bundles = entries.map(({ js, world }) => ({
    files: js.map((file) => new URL(file, chrome.runtime.getURL("/")).pathname),
    world: world ?? /** @type {const} */
    "ISOLATED"
  }));
  var SERVER = "http://127.0.0.1/*";
  var registering = Promise.resolve();
  function covers(pattern, site) {
    const host = pattern.split("/")[2] ?? "*";
    return host === "*" || host === site || host.startsWith("*.") && `.${site}`.endsWith(host.slice(1));
  }
  async function allowedOrigins() {
    const { origins = [] } = await chrome.permissions.getAll();
    return origins.filter((origin) => origin !== SERVER && !manifestMatches.includes(origin));
  }
  async function register() {
    const matches = await allowedOrigins();
    await chrome.scripting.unregisterContentScripts();
    if (matches.length === 0) return;
    await chrome.scripting.registerContentScripts(
      bundles.map(({ files, world }) => ({
        id: world,
        js: files,
        world,
        matches,
        excludeMatches: manifestMatches,
        allFrames: true,
        // Some widgets write their reviews into a blank frame.
        matchOriginAsFallback: true
      }))
    );
  }
  function syncRegistrations() {
    registering = registering.then(register).catch(console.error);
  }
  async function levelFor(site) {
    if (manifestMatches.some((pattern) => covers(pattern, site))) return "named";
    return (await allowedOrigins()).some((pattern) => covers(pattern, site)) ? "always" : "once";
  }
  async function runOnce(tabId) {
    const frames = await chrome.scripting.executeScript({
      target: { tabId, allFrames: true },
      // Claiming the frame in the same step keeps two callers from both injecting.
      func: () => {
        const claimed = "reviewRankIsHere" in globalThis;
        Object.assign(globalThis, { reviewRankIsHere: true });
        return claimed;
      }
    });
    const frameIds = frames.filter((frame) => frame.result === false).map((frame) => frame.frameId);
    if (frameIds.length === 0) return;
    await Promise.all(
      bundles.map((bundle) => chrome.scripting.executeScript({ target: { tabId, frameIds }, ...bundle }))
    );
  }

  // extension/src/background/launcher.js
  var HOST = "org.reviewrank.launcher";
  var COOLDOWN_MS = 15e3;
  var attempts = /* @__PURE__ */ new Map();
  async function launch(port) {
    try {
      const answer = await chrome.runtime.sendNativeMessage(HOST, { port });
      return answer.ok ? null : { kind: answer.kind ?? "not-running", port, detail: answer.error ?? null };
    } catch {
      return { kind: "not-running", port, detail: null };
    }
  }
  function start(port) {
    let attempt = attempts.get(port);
    if (!attempt) {
      attempt = launch(port);
      attempts.set(port, attempt);
      attempt.then((problem) => setTimeout(() => attempts.delete(port), problem ? COOLDOWN_MS : 0));
    }
    return attempt;
  }

  // extension/src/background/server.js
  var HEALTH_TIMEOUT_MS = 8e3;
  var REQUEST_TIMEOUT_MS = 25e3;
  var failure = (port, kind, detail = null) => ({ problem: { kind, port, detail } });
  var majorMinor = (version) => version.split(".", 2).join(".");
  async function fetchJson(port, path, timeout, request) {
    const signal = AbortSignal.timeout(timeout);
    try {
      const response = await fetch(`http://127.0.0.1:${port}/v1/${path}`, {
        ...request && {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(request)
        },
        signal,
        // Whatever else may hold the port gets no cookies, and cannot send us on to another address.
        credentials: "omit",
        redirect: "manual",
        cache: "no-store"
      });
      return { status: response.status, body: await response.json().catch(nullIfNotJson) };
    } catch {
      return signal.aborted ? "timeout" : "unreachable";
    }
  }
  function nullIfNotJson(error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
  async function checkHealth(port) {
    const answer = await fetchJson(port, "health", HEALTH_TIMEOUT_MS);
    if (answer === "unreachable") return failure(port, "not-running");
    if (answer === "timeout" || answer.body?.service !== "reviewrank") return failure(port, "port-taken");
    const version = String(answer.body.version);
    if (majorMinor(version) !== majorMinor(chrome.runtime.getManifest().version))
      return failure(port, "version-mismatch", version);
    return answer.body.model ? answer.body : failure(port, "damaged-model", answer.body.error);
  }
  async function checkHealthOrStart(port) {
    const health = await checkHealth(port);
    if (!("problem" in health) || health.problem.kind !== "not-running") return health;
    const problem = await start(port);
    return problem ? { problem } : checkHealth(port);
  }
  async function call(port, path, request, mayRetry = true) {
    const health = await checkHealthOrStart(port);
    if ("problem" in health) return health;
    const answer = await fetchJson(port, path, REQUEST_TIMEOUT_MS, request);
    if (answer === "unreachable" && mayRetry) return call(port, path, request, false);
    if (typeof answer === "string") return failure(port, "failed");
    if (answer.status === 200 && answer.body) return { health, body: answer.body };
    return failure(port, answer.status === 503 ? "damaged-model" : "failed", answer.body?.error);
  }
  async function rank(port, request) {
    const outcome = await call(port, "rank", request);
    return "problem" in outcome ? outcome : { reply: outcome.body };
  }
  async function status(port) {
    const outcome = await call(port, "dictionaries");
    if ("problem" in outcome) return outcome;
    const { version, model, model_date } = outcome.health;
    return { version, model, modelDate: model_date, dictionaries: outcome.body.dictionaries };
  }

  // extension/src/background/tab-memory.js
  var MOST_ENTRIES = 50;
  var queue = Promise.resolve();
  async function entriesOf(tabId) {
    const stored = await chrome.storage.session.get(`tab ${tabId}`);
    return stored[`tab ${tabId}`] ?? [];
  }
  function remember(tabId, key, value) {
    async function write() {
      const entries2 = (await entriesOf(tabId)).filter(([other]) => other !== key);
      if (value) entries2.push([key, value]);
      await chrome.storage.session.set({ [`tab ${tabId}`]: entries2.slice(-MOST_ENTRIES) });
    }
    queue = queue.then(write, write);
    return queue;
  }
  async function recall(tabId, key) {
    await Promise.allSettled([queue]);
    return new Map(await entriesOf(tabId)).get(key) ?? null;
  }
  var forget = (tabId) => chrome.storage.session.remove(`tab ${tabId}`);

  // extension/src/background/tabs.js
  var TOP = { frameId: 0 };
  var ask = (tabId, message, frame = {}) => chrome.tabs.sendMessage(tabId, message, frame).catch(() => void 0);
  async function report(tabId) {
    await runOnce(tabId).catch(() => void 0);
    const top = await ask(tabId, { type: "tab-status" }, TOP);
    if (!top) return null;
    const { site } = top;
    const widget = await ask(tabId, { type: "frame-status", site });
    const status2 = top.state === "no-reviews" ? widget ?? top : top;
    return { ...status2, site, access: await levelFor(site), origin: `*://${site}/*` };
  }
  async function siteAround(tabId, presumed) {
    if (presumed && await levelFor(presumed) !== "once") return presumed;
    return (await ask(tabId, { type: "tab-status" }, TOP))?.site ?? null;
  }

  // extension/src/background/background.js
  var DEMO_PAGE = /^http:\/\/127\.0\.0\.1:(\d+)\/demo(?:[?#]|$)/;
  async function answerMessage(message, sender) {
    if (message.type === "tab-status") return report(message.tabId);
    if (message.type === "site-around") return siteAround(sender.tab?.id ?? -1, message.presumed);
    if (message.type === "remember") return remember(sender.tab?.id ?? -1, message.key, message.value);
    if (message.type === "recall") return recall(sender.tab?.id ?? -1, message.key);
    const demoPort = sender.url?.match(DEMO_PAGE)?.[1];
    const port = demoPort ? Number(demoPort) : (await read()).port;
    return message.type === "rank" ? rank(port, message.request) : status(port);
  }
  async function welcome() {
    const demos = (await chrome.tabs.query({})).filter((tab) => DEMO_PAGE.test(tab.pendingUrl ?? tab.url ?? ""));
    chrome.tabs.create({ url: "/dist/welcome.html", active: !demos.some((tab) => tab.active) });
    for (const { id, status: status2 } of demos) if (id !== void 0 && status2 === "complete") runOnce(id);
  }
  chrome.runtime.onMessage.addListener((message, sender, respond) => {
    answerMessage(message, sender).then(respond);
    return true;
  });
  chrome.tabs.onRemoved.addListener(forget);
  chrome.runtime.onInstalled.addListener(({ reason }) => {
    syncRegistrations();
    if (reason === "install") welcome();
  });
  chrome.permissions.onAdded.addListener(syncRegistrations);
  chrome.permissions.onRemoved.addListener(syncRegistrations);
})();
