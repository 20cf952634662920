/** A list whose reviews are in the shop's order, wherever they now stand. */
interface ShopList extends FoundList {
  /** Since the last look, the shop has moved some of the reviews past the others. */
  shuffled: boolean;
}

interface ShopFinding extends Finding {
  lists: ShopList[];
}

interface PlacedReview extends ShownReview {
  /** Its index in its list, in the shop's order. */
  place: number;
}

interface PlacedRanking extends Ranking {
  lists: { container: FoundList["container"]; reviews: PlacedReview[] }[];
}

/** The server's entries for one set of reviews. */
interface Scores {
  reply: RankReply;
  /** By `contentOf(review)`. Reviews with the same content have an entry each. */
  byContent: Map<string, ScoredReview[]>;
}

/** ReviewRank at work in one frame, from being turned on until `stop()`. */
interface Run {
  status(): Omit<TabStatus, "site">;
  hasReviews(): boolean;
  setSort(sort: Sort): void;
  setDictionary(name: string | null): void;
  /** Asks the server again if the last attempt failed. */
  retry(): void;
  /** Leaves the page as it was. */
  stop(): void;
}

interface ParentNode {
  /** Moves a node without resetting its focus, frames or animations. Not in every browser yet. */
  moveBefore(node: Node, child: Node | null): void;
}
