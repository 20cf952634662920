// Generated from extension/src by `npm run build`. Do not edit.
"use strict";
(() => {
  // extension/src/shared/blocked-ports.json
  var blocked_ports_default = [1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6e3, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080];

  // extension/src/shared/settings.js
  var defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };
  var isBlocked = (port) => blocked_ports_default.includes(port);
  function usablePort(stored) {
    if (typeof stored !== "number" || !Number.isInteger(stored) || stored < 1 || stored > 65535) return defaults.port;
    const chromiumAllows = [4190, 6679].includes(stored) && chrome.runtime.getURL("").startsWith("chrome-extension:");
    return isBlocked(stored) && !chromiumAllows ? defaults.port : stored;
  }
  async function read() {
    const { port, sort, fold, offSites } = await chrome.storage.local.get(defaults);
    return {
      port: usablePort(port),
      sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
      fold: typeof fold === "boolean" ? fold : defaults.fold,
      offSites: Array.isArray(offSites) ? offSites.filter((site) => typeof site === "string") : defaults.offSites
    };
  }

  // extension/src/background/access.js
  var entries = (
    /** @type {Entry[]} */
    chrome.runtime.getManifest().content_scripts
  );
  var manifestMatches = entries[0].matches;
  var bundles = entries.map(({ js, world, run_at }) => ({
    files: js.map((file) => new URL(file, chrome.runtime.getURL("/")).pathname),
    runAt: run_at,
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
      bundles.map(({ files, world, runAt }) => ({
        id: `${world} ${runAt}`,
        js: files,
        world,
        runAt,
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
      bundles.map(({ files, world }) => chrome.scripting.executeScript({ target: { tabId, frameIds }, files, world }))
    );
  }

  // extension/src/shared/same-product.js
  function namesAgree(a, b) {
    const isIn = (name, title) => name !== "" && ` ${title} `.includes(` ${name} `);
    return a.name === b.name || isIn(a.name, b.reviewsTitle) || isIn(b.name, a.reviewsTitle);
  }
  function addressesAgree(a, b) {
    if (a.origin !== b.origin) return false;
    if (a.id !== null || b.id !== null) return a.id === b.id;
    const conflict = Object.entries(a.parameters).some(([name, value]) => (b.parameters[name] ?? value) !== value);
    return !conflict && (a.path === b.path || a.codes !== "" && a.codes === b.codes);
  }
  function isSameProduct(a, b) {
    if (!addressesAgree(a, b)) return false;
    const isCutShort = a.id !== null && (a.name.startsWith(b.name) || b.name.startsWith(a.name));
    return isCutShort || namesAgree(a, b);
  }

  // extension/src/shared/same-review.js
  var DISTINCTIVE = 24;
  var lettersOf = (text) => (text ?? "").replace(/[\s.…]+/g, "");
  function openingOf(text) {
    const start2 = lettersOf(text.slice(0, 2 * DISTINCTIVE));
    return (start2.length < DISTINCTIVE ? lettersOf(text) : start2).slice(0, DISTINCTIVE);
  }
  function oneStartsOther(a, b) {
    if (a === b) return true;
    const [these, those] = [lettersOf(a), lettersOf(b)];
    return these.startsWith(those) || those.startsWith(these);
  }
  function createReviewIndex(reviews = []) {
    const entries2 = /* @__PURE__ */ new Map();
    function add2(review) {
      const opening = openingOf(review.text);
      entries2.set(opening, [...entries2.get(opening) ?? [], review]);
    }
    function find(wanted) {
      const opening = openingOf(wanted.text);
      const isShort = opening.length < DISTINCTIVE;
      return entries2.get(opening)?.find((review) => {
        if (isShort && (review.title !== wanted.title || (review.date ?? null) !== (wanted.date ?? null))) return false;
        const ratingsAgree = review.rating === null || wanted.rating === null || review.rating === wanted.rating;
        return ratingsAgree && oneStartsOther(review.text, wanted.text) && oneStartsOther(review.title, wanted.title);
      });
    }
    reviews.forEach(add2);
    return { add: add2, find };
  }
  function mergeReviews(known, found) {
    const merged = known.map((review) => ({ ...review }));
    const index = createReviewIndex(merged);
    for (const review of found) {
      const earlier = index.find(review);
      if (!earlier) {
        merged.push({ ...review });
        index.add(merged[merged.length - 1]);
        continue;
      }
      const { text, preview } = review.text.length > earlier.text.length ? review : earlier;
      Object.assign(earlier, {
        text,
        preview,
        title: earlier.title ?? review.title,
        rating: earlier.rating ?? review.rating,
        date: earlier.date ?? review.date,
        filtered: earlier.filtered && review.filtered,
        gathered: earlier.gathered || review.gathered
      });
    }
    return merged;
  }

  // extension/src/background/review-sets.js
  var MOST_PRODUCTS = 30;
  var MOST_REVIEWS = 300;
  var LARGEST_SET = 4e5;
  var LARGEST_TOTAL = 2e6;
  var INDEX = "review sets";
  var queue = Promise.resolve();
  function inTurn(change) {
    const result = queue.then(change, change);
    queue = result;
    return result;
  }
  var read2 = async (key, otherwise) => (
    /** @type {Value} */
    (await chrome.storage.session.get(key))[key] ?? otherwise
  );
  var readIndex = () => read2(INDEX, []);
  function within(items, most, largest, sizeOf) {
    let size = 0;
    return items.slice(0, most).filter((item) => {
      size += sizeOf(item);
      return size <= largest;
    });
  }
  async function writeIndex(before, after) {
    const dropped = before.filter(({ key }) => !after.some((entry) => entry.key === key));
    await chrome.storage.session.remove(dropped.map(({ key }) => key));
    await chrome.storage.session.set({ [INDEX]: after });
  }
  function add({ tab, frameId }, product, found) {
    const isPrivate = tab?.incognito ?? false;
    const around = frameId ? tab?.url?.split("#")[0] ?? `tab ${tab?.id}` : "";
    return inTurn(async () => {
      const index = await readIndex();
      const known = index.find(
        (entry2) => entry2.isPrivate === isPrivate && entry2.around === around && isSameProduct(entry2.product, product)
      );
      const key = known?.key ?? `reviews ${crypto.randomUUID()}`;
      const before = await read2(
        key,
        /** @type {ReviewSet} */
        { reviews: [], overall: null }
      );
      const sizeOf = (review) => JSON.stringify(review).length;
      const reviews = within(mergeReviews(before.reviews, found.reviews), MOST_REVIEWS, LARGEST_SET, sizeOf);
      const keepsHistogram = before.overall?.lowShare != null && found.overall?.lowShare == null;
      const set = { reviews, overall: keepsHistogram ? before.overall : found.overall ?? before.overall };
      if (reviews.length === 0) return set;
      const entry = { key, isPrivate, around, product: known?.product ?? product, size: JSON.stringify(set).length };
      const latestFirst = [entry, ...index.filter((other) => other !== known)];
      await writeIndex(
        index,
        within(latestFirst, MOST_PRODUCTS, LARGEST_TOTAL, ({ size }) => size)
      );
      await chrome.storage.session.set({ [key]: set });
      return set;
    });
  }
  function forgetPrivate() {
    return inTurn(async () => {
      if ((await chrome.windows.getAll()).some(({ incognito }) => incognito)) return;
      const index = await readIndex();
      await writeIndex(
        index,
        index.filter(({ isPrivate }) => !isPrivate)
      );
    });
  }

  // extension/src/background/launcher.js
  var HOST = "org.reviewrank.launcher";
  var COOLDOWN_MS = 15e3;
  var attempts = /* @__PURE__ */ new Map();
  var installed = null;
  var send = (message) => chrome.runtime.sendNativeMessage(HOST, message).catch(() => null);
  async function launch(port, former) {
    const answer = await send({ port, former, chosen: port === (await read()).port });
    return answer?.ok ? null : { kind: answer?.kind ?? "not-running", port, detail: answer?.error ?? null };
  }
  function share(port, attempt) {
    attempts.set(port, attempt);
    const forget2 = () => attempts.get(port) === attempt && attempts.delete(port);
    attempt.then((problem) => setTimeout(forget2, problem ? COOLDOWN_MS : 0));
    return attempt;
  }
  var start = (port) => attempts.get(port) ?? share(port, launch(port));
  function isInstalled() {
    installed ??= send({}).then((answer) => {
      setTimeout(() => installed = null, COOLDOWN_MS);
      return answer !== null;
    });
    return installed;
  }
  chrome.storage.local.onChanged.addListener(({ port: change }) => {
    if (!change) return;
    const [former, port] = [change.oldValue, change.newValue].map(usablePort);
    if (port === former) return;
    const move = Promise.resolve(attempts.get(former)).then(() => launch(port, former));
    share(port, move);
  });

  // extension/src/background/server.js
  var HEALTH_TIMEOUTS_MS = [8e3, 16e3];
  var REQUEST_TIMEOUT_MS = 12e4;
  var KEEP_ALIVE_MS = 2e4;
  var WINDOWS_HEAD_START_MS = 200;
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
  async function checkHealth(port, path = "health", [timeout, ...later] = HEALTH_TIMEOUTS_MS) {
    const answer = await fetchJson(port, path, timeout);
    if (answer === "timeout") return later.length > 0 ? checkHealth(port, path, later) : failure(port, "slow");
    if (answer === "unreachable") return failure(port, "not-running");
    if (answer.body?.service !== "reviewrank") return failure(port, "port-taken");
    const version = String(answer.body.version);
    if (majorMinor(version) !== majorMinor(chrome.runtime.getManifest().version))
      return failure(port, "version-mismatch", version);
    return answer.body.model ? answer.body : failure(port, "damaged-model", answer.body.error);
  }
  async function checkHealthOrStart(port) {
    const headStart = setTimeout(async () => {
      if ((await chrome.runtime.getPlatformInfo()).os === "win") start(port);
    }, WINDOWS_HEAD_START_MS);
    const health = await checkHealth(port);
    clearTimeout(headStart);
    if (!("problem" in health) || health.problem.kind !== "not-running") return health;
    const problem = await start(port);
    return problem ? { problem } : checkHealth(port);
  }
  async function call(port, path, request, mayRetry = true) {
    const health = await checkHealthOrStart(port);
    if ("problem" in health) return health;
    const answer = await fetchJson(port, path, REQUEST_TIMEOUT_MS, request);
    if (answer === "unreachable" && mayRetry) return call(port, path, request, false);
    if (typeof answer === "string") return failure(port, answer === "timeout" ? "slow" : "failed");
    if (answer.status === 200 && answer.body) return { health, body: answer.body };
    return failure(port, answer.status === 503 ? "damaged-model" : "failed", answer.body?.error);
  }
  function stayingAwake(work) {
    const timer = setInterval(() => chrome.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
    return work.finally(() => clearInterval(timer));
  }
  async function rank(port, request) {
    const outcome = await stayingAwake(call(port, "rank", request));
    return "problem" in outcome ? outcome : { reply: outcome.body };
  }
  function statusOf({ version, model, model_date, dictionary_problems = [] }, dictionaries) {
    return { version, model, modelDate: model_date, dictionaries, dictionaryProblems: dictionary_problems };
  }
  async function status(port, passive = false) {
    if (!passive) {
      const outcome = await stayingAwake(call(port, "dictionaries"));
      return "problem" in outcome ? outcome : statusOf(outcome.health, outcome.body.dictionaries);
    }
    const health = await checkHealth(port, "health?passive");
    if (!("problem" in health)) return statusOf(health, []);
    return health.problem.kind === "not-running" && await isInstalled() ? failure(port, "asleep") : health;
  }

  // extension/src/background/tab-memory.js
  var MOST_ENTRIES = 50;
  var queue2 = Promise.resolve();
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
    queue2 = queue2.then(write, write);
    return queue2;
  }
  async function recall(tabId, key) {
    await Promise.allSettled([queue2]);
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
    if (message.type === "add-reviews") return add(sender, message.product, message.found);
    const demoPort = sender.url?.match(DEMO_PAGE)?.[1];
    const port = demoPort ? Number(demoPort) : (await read()).port;
    return message.type === "rank" ? rank(port, message.request) : status(port, message.passive);
  }
  async function welcome() {
    const demos = (await chrome.tabs.query({})).filter((tab) => DEMO_PAGE.test(tab.pendingUrl ?? tab.url ?? ""));
    chrome.tabs.create({ url: "/dist/welcome.html", active: !demos.some((tab) => tab.active) });
    for (const { id, status: status2 } of demos) if (id !== void 0 && status2 === "complete") runOnce(id);
  }
  chrome.runtime.onMessage.addListener((message, sender, respond) => {
    answerMessage(message, sender).then(respond, (error) => {
      respond(null);
      throw error;
    });
    return true;
  });
  chrome.tabs.onRemoved.addListener(forget);
  chrome.windows.onRemoved.addListener(forgetPrivate);
  chrome.runtime.onInstalled.addListener(({ reason }) => {
    syncRegistrations();
    if (reason === "install") welcome();
  });
  chrome.permissions.onAdded.addListener(syncRegistrations);
  chrome.permissions.onRemoved.addListener(syncRegistrations);
})();
