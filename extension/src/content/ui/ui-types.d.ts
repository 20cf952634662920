import type { RankReply, ScoredReview } from "../../shared/api.js";
import type { ServerProblem } from "../../shared/messages.js";
import type { Sort } from "../../shared/settings.js";
import type { FoundList, FoundReview } from "../find/find-types.js";
import type { SurveyedList, SurveyedReview } from "../run-types.js";

/** A review as plain data, whether or not it is in the page. */
export interface PlainReview extends Pick<FoundReview, "title" | "text" | "rating" | "preview"> {
  /** The server's entry, which is null when there is no text to score. */
  score: ScoredReview | null;
}

/** A review in the page. */
export interface ShownReview extends SurveyedReview, PlainReview {}

export interface ShownList extends SurveyedList {
  /** In their order on screen. */
  reviews: ShownReview[];
}

export interface Ranking {
  lists: ShownList[];
  reply: RankReply;
  sort: Sort;
  criticalUrl: string | null;
}

/** Everything that ReviewRank draws in a page. `createView` makes one. */
export interface View {
  /** Builds what will be drawn, in a later task. Call it while the server works. */
  prepare(lists: FoundList[]): Promise<void>;
  /** Draws the bar and the badges, or brings them up to date; badges of reviews no longer listed are removed. */
  show(ranking: Ranking): Promise<void>;
  /** Says so if reviews have been added above the window. Call it once the shopper has their place back. */
  announceNewReviews(): void;
  /** Forgets what the shopper chose and saw for the last product. */
  startOver(): void;
  /** Draws a one-line message above the reviews, in place of the bar and the badges. */
  showProblem(lists: SurveyedList[], problem: ServerProblem): void;
  /** Leaves the page as it was. */
  clear(): void;
}

/** A review that has scores: it has text, in a language that the model knows. */
export type Ranked<Review extends PlainReview> = Review & {
  score: ScoredReview & {
    [Field in "helpfulness" | "information" | "category" | "polarity"]: NonNullable<ScoredReview[Field]>;
  };
};

export type RankedReview = Ranked<ShownReview>;

export interface ReviewPick {
  review: RankedReview;
  why: "coverage" | "critical" | "safety";
  /** For a pick by coverage, its features that the picks before it lack. */
  adds: string[];
}

export interface BadgePlacement {
  parent: Element | ShadowRoot;
  /** What the parent is: a block, a flex row that does or does not wrap, a grid, or a row of cells.
   * Or else the badge lies over a corner. */
  layout: "block" | "row" | "wrap" | "grid" | "cell" | "corner";
  corner?: `${"top" | "bottom"} ${"left" | "center" | "right"}`;
  /** The gap between the children of a flex row. */
  gap?: string;
}

export interface BadgeSlot extends BadgePlacement {
  /** Where among the shop's elements the badge goes. */
  at: "first" | "second" | "last";
}

export interface PageLayout {
  /** By the review's element. */
  placements: Map<HTMLElement, BadgeSlot>;
  /** What the bar stands before, unless no list is in sight. */
  head?: { follower: Element; scheme: "light" | "dark" };
}

export interface ViewChoices {
  fold: boolean;
  /** The feature whose reviews alone are to show. */
  feature: string | null;
  /** The openings of previews: one that the shopper has just expanded must not fold away while being read. */
  previewed: Set<string>;
}

export interface BarState extends Pick<Ranking, "sort" | "criticalUrl"> {
  /** Those that the shop shows. */
  reviews: ShownReview[];
  /** How many of them are in fixed lists. */
  fixed: number;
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

export interface BarActions {
  onSort(sort: Sort): void;
  onFold(): void;
  onFeature(feature: string): void;
  onVisit(element: HTMLElement): void;
  onPanel(): void;
  onTheme(): void;
}
