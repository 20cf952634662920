type Polarity = "positive" | "negative" | "neutral";

interface RankRequest {
  product: { title: string | null; breadcrumbs: string[] };
  dictionary: string | null;
  reviews: { id: string; title: string | null; text: string; rating: number | null }[];
}

interface ScoredReview {
  id: string;
  helpfulness: number | null;
  gain: number | null;
  helpful: boolean | null;
  information: number | null;
  category: "informative" | "average" | "poor" | null;
  polarity: Polarity | null;
  features: { name: string; polarity: Polarity; terms: string[] }[];
  reasons: string[];
  flags: string[];
}

interface RankReply {
  model: string;
  dictionary: string;
  order: string[];
  reviews: ScoredReview[];
  features: { name: string; reviews: number; positive: number; negative: number }[];
}

interface ServerProblem {
  kind: "not-running" | "port-taken" | "version-mismatch" | "damaged-model" | "failed";
  /** The server's or the launcher's own words, where there are any. */
  detail: string | null;
  /** The port that was tried. */
  port: number;
}

/** What `chrome.runtime.sendMessage` may ask of the background. */
type BackgroundMessage =
  | { type: "rank"; request: RankRequest }
  | { type: "status" }
  | { type: "tab-status"; tabId: number }
  | { type: "site-around"; presumed: string | null };

/** What `chrome.tabs.sendMessage` may ask of a content script. */
type ContentMessage =
  | { type: "tab-status" }
  /** Starts the frames in the tab of `site`. Only one that has reviews answers. */
  | { type: "frame-status"; site: string }
  /** Null leaves the choice to the server. */
  | { type: "set-dictionary"; dictionary: string | null };

/** The background's answer to `{ type: "rank" }`. */
type RankOutcome = { problem: ServerProblem } | { reply: RankReply };

/** The background's answer to `{ type: "status" }`. */
type ServerStatus =
  | { problem: ServerProblem }
  | { version: string; model: string; modelDate: string; dictionaries: { name: string; label: string }[] };

/** A content script's answer to `{ type: "tab-status" }`. */
interface TabStatus {
  state: "working" | "ranked" | "unscored" | "no-reviews" | "offline" | "error" | "off";
  ranked: number;
  dictionary: string | null;
  /** The shopper chose the dictionary. */
  dictionaryChosen: boolean;
  problem: ServerProblem | null;
  /** The tab's host name, as `Settings.offSites` lists it. */
  site: string;
}

/** The background's answer to `{ type: "tab-status" }`, which is null for a page that extensions may not touch. */
interface TabReport extends TabStatus {
  /** Why ReviewRank runs here: the manifest names the shop, the shopper allowed the site, or the popup was opened. */
  access: "named" | "always" | "once";
  /** The pattern to give `chrome.permissions` for this site alone. */
  origin: string;
}

/** Kept in `storage.local`, a key each, by `settings.read()`, `settings.write(changes)` and `settings.watch(listener)`. */
interface Settings {
  port: number;
  sort: Sort;
  /** Whether low-scoring reviews are folded away. */
  fold: boolean;
  /** Host names on which ReviewRank is turned off. */
  offSites: string[];
}
