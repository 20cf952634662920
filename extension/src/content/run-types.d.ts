import type { RankReply, ScoredReview } from "../shared/api.js";
import type { TabStatus } from "../shared/messages.js";
import type { Sort } from "../shared/settings.js";
import type { Detection, FoundList } from "./find/find-types.js";
import type { Ranking, ShownReview } from "./ui/ui-types.js";

/** A list whose reviews are in the shop's order, wherever they now stand. */
export interface ShopList extends FoundList {
  /** Since the last scan, the shop has moved some of the reviews past the others. */
  shuffled: boolean;
}

export interface ShopDetection extends Detection {
  lists: ShopList[];
}

export interface PlacedReview extends ShownReview {
  /** Its index in its list, in the shop's order. */
  place: number;
}

export interface PlacedRanking extends Ranking {
  lists: { container: FoundList["container"]; reviews: PlacedReview[] }[];
}

/** The server's entries for one set of reviews. */
export interface Scores {
  reply: RankReply;
  /** By `contentOf(review)`. Reviews with the same content have an entry each. */
  byContent: Map<string, ScoredReview[]>;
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
