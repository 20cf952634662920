// What the background, the content script and the extension's pages send one another.

import type { RankReply, RankRequest } from "./api.js";
import type { ProductIdentity, ReviewSet } from "./review-set.js";

export interface ServerProblem {
  /** "asleep" answers only a passive status: the server is not running, and the launcher would start it. */
  kind: "not-running" | "asleep" | "slow" | "port-taken" | "version-mismatch" | "damaged-model" | "failed";
  /** The server's or the launcher's error message, if it gave one. */
  detail: string | null;
  /** The port that was tried. */
  port: number;
}

/** What `chrome.runtime.sendMessage` may ask of the background. */
export type BackgroundMessage =
  | { type: "rank"; request: RankRequest }
  /** A passive one neither starts the server nor keeps it from exiting. */
  | { type: "status"; passive?: boolean }
  | { type: "tab-status"; tabId: number }
  | { type: "site-around"; presumed: string | null }
  /** The tab's memory, for the next load of its page. Null forgets. */
  | { type: "remember"; key: number; value: number[] | null }
  | { type: "recall"; key: number }
  /** The answer is the product's whole `ReviewSet`. */
  | { type: "add-reviews"; product: ProductIdentity; found: ReviewSet };

/** What `chrome.tabs.sendMessage` may ask of a content script. */
export type ContentMessage =
  | { type: "tab-status" }
  /** Starts the frames in the tab of `site`. Only one that has reviews answers. */
  | { type: "frame-status"; site: string }
  /** Null leaves the choice to the server. */
  | { type: "set-dictionary"; dictionary: string | null };

/** The background's answer to `{ type: "rank" }`. */
export type RankOutcome = { problem: ServerProblem } | { reply: RankReply };

/** The background's answer to `{ type: "status" }`. */
export type ServerStatus =
  | { problem: ServerProblem }
  | {
      version: string;
      model: string;
      modelDate: string;
      dictionaries: { name: string; label: string }[];
      dictionaryProblems: string[];
    };

/** A content script's answer to `{ type: "tab-status" }`. */
export interface TabStatus {
  state: "working" | "ranked" | "unscored" | "no-reviews" | "offline" | "error" | "off";
  ranked: number;
  dictionary: string | null;
  /** The shopper chose the dictionary. */
  dictionaryChosen: boolean;
  problem: ServerProblem | null;
  /** The tab's host name, which is what `Settings.offSites` stores. */
  site: string;
}

/** The background's answer to `{ type: "tab-status" }`, which is null for a page that extensions may not touch. */
export interface TabReport extends TabStatus {
  /** Why ReviewRank runs here: the manifest names the shop, the shopper allowed the site, or the popup was opened. */
  access: "named" | "always" | "once";
  /** The pattern to give `chrome.permissions` for this site alone. */
  origin: string;
}
