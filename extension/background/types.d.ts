type Polarity = "positive" | "negative" | "neutral";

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
}

/** The background's answer to `{ type: "status" }`. */
type ServerStatus =
  | { problem: ServerProblem }
  | { version: string; model: string; modelDate: string; dictionaries: { name: string; label: string }[] };

/** A content script's answer to `{ type: "tab-status" }`. */
interface TabStatus {
  state: "working" | "ranked" | "unscored" | "no-reviews" | "offline" | "error" | "off";
  ranked: number;
  dictionary: string | null;
  problem: ServerProblem | null;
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
