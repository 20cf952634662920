type Sort = "helpfulness" | "information" | "shop";

/** A review in the page with the server's entry for it, which is null when it has no text to score. */
interface ShownReview extends FoundReview {
  score: ScoredReview | null;
}

interface Ranking {
  /** Already arranged: the reviews are in the order in which they stand in the page. */
  lists: { container: Element | ShadowRoot; reviews: ShownReview[] }[];
  reply: RankReply;
  sort: Sort;
  criticalUrl: string | null;
}

/** Everything that ReviewRank draws in a page. `createView({ onSort })` makes one. */
interface View {
  /** Draws the bar and the badges, or brings them up to date; badges of reviews no longer listed are removed. */
  show(ranking: Ranking): Promise<void>;
  /** Draws one quiet line above the reviews, in place of the bar and the badges. */
  showProblem(list: FoundList, problem: ServerProblem): void;
  /** Leaves the page as it was. */
  clear(): void;
}
