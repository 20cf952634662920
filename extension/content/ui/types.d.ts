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

/** A review that has scores: it has text, in a language that the model knows. */
interface RankedReview extends ShownReview {
  score: { [Field in keyof ScoredReview]: NonNullable<ScoredReview[Field]> };
}

interface ReviewPick {
  review: RankedReview;
  why: "broadest" | "adds" | "critical" | "safety";
}

interface BadgeLayout {
  /** What the review is: a block, a flex row that does or does not wrap, a grid, or a row of cells. */
  kind: "block" | "row" | "wrap" | "grid" | "cell";
  /** The gap between the children of a flex row. */
  gap: string;
}

interface BarState extends Pick<Ranking, "sort" | "criticalUrl"> {
  reviews: ShownReview[];
  /** Most helpful first. */
  ranked: RankedReview[];
  features: RankReply["features"];
  picks: ReviewPick[];
  fold: boolean;
  foldable: number;
  /** The feature whose reviews alone are showing. */
  chosen: string | null;
  showing: number;
}

interface BarActions {
  onSort(sort: Sort): void;
  onFold(): void;
  onFeature(feature: string): void;
  onVisit(element: HTMLElement): void;
  onTheme(): void;
}
