import type { RankReply, ScoredReview } from "../shared/api.js";
import type { TabStatus } from "../shared/messages.js";
import type { Sort } from "../shared/settings.js";
import type { FoundList, FoundReview } from "./find/find-types.js";
import type { More } from "./gather/gather-types.js";

export interface SurveyedReview extends FoundReview {
  /** The shop shows it, as opposed to keeping it for "Show more", another page or another filter. */
  shown: boolean;
  /** A carousel's copies of its card. */
  clones?: HTMLElement[];
}

export interface SurveyedList extends FoundList {
  reviews: SurveyedReview[];
  /** The elements between the container and the cards, where the shop has dealt these into rows. */
  rows: Element[];
  /** It cannot be rearranged safely, and is annotated in place. */
  fixed: boolean;
}

/** The review that the shopper is at, and where in the window its card is. */
export interface Place {
  review: FoundReview;
  top: number;
  left: number;
}

/** The server's entries for one set of reviews. */
export interface Scores {
  reply: RankReply;
  /** By `contentOf(review)`. Reviews with the same content have an entry each. */
  byContent: Map<string, ScoredReview[]>;
  /** The question that the entries answer. */
  question: string | null;
}

/** How the shopper wants the reviews shown, and how the wait for that stands. */
export interface DisplayOptions {
  sort: Sort;
  question: string | null;
  /** The server refused the last question. */
  hasQuestionFailed: boolean;
  /** The scores have been on their way for long enough to say so. */
  isSlow: boolean;
  more: More;
}

/** ReviewRank at work in one frame, from being turned on until `stop()`. */
export interface Run {
  status(): Omit<TabStatus, "site">;
  hasReviews(): boolean;
  setSort(sort: Sort): void;
  setDictionary(name: string | null): void;
  /** Asks the server again if the last attempt failed. */
  retry(): void;
  /** Leaves the page as it was. */
  stop(): void;
}
