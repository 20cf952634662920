import type { RankReply, ScoredReview } from "../../shared/api.js";
import type { ServerProblem } from "../../shared/messages.js";
import type { Sort } from "../../shared/settings.js";
import type { FoundList, FoundReview } from "../find/find-types.js";

/** A review in the page with the server's entry for it, which is null when it has no text to score. */
export interface ShownReview extends FoundReview {
  score: ScoredReview | null;
}

export interface Ranking {
  /** Already arranged: the reviews are in the order in which they stand in the page. */
  lists: { container: Element | ShadowRoot; reviews: ShownReview[] }[];
  reply: RankReply;
  sort: Sort;
  criticalUrl: string | null;
}

/** Everything that ReviewRank draws in a page. `createView({ onSort })` makes one. */
export interface View {
  /** Measures the page and builds what will be drawn, in a later task. Call it while the server works. */
  prepare(lists: FoundList[]): Promise<void>;
  /** Draws the bar and the badges, or brings them up to date; badges of reviews no longer listed are removed. */
  show(ranking: Ranking): Promise<void>;
  /** Draws a one-line message above the reviews, in place of the bar and the badges. */
  showProblem(list: FoundList, problem: ServerProblem): void;
  /** Leaves the page as it was. */
  clear(): void;
}

/** A review that has scores: it has text, in a language that the model knows. */
export interface RankedReview extends ShownReview {
  score: { [Field in keyof ScoredReview]: NonNullable<ScoredReview[Field]> };
}

export interface ReviewPick {
  review: RankedReview;
  why: "coverage" | "critical" | "safety";
  /** For a pick by coverage, its features that the picks before it lack. */
  adds: string[];
}

export interface BadgePlacement {
  parent: Element | ShadowRoot;
  /** What the parent is: a block, a flex row that does or does not wrap, a grid, or a row of cells. */
  layout: "block" | "row" | "wrap" | "grid" | "cell";
  /** The gap between the children of a flex row. */
  gap?: string;
}

export interface BadgeSlot extends BadgePlacement {
  /** The badge goes after the shop's elements, and not before them. */
  last: boolean;
}

export interface PageLayout {
  /** By the review's element. */
  placements: Map<HTMLElement, BadgeSlot>;
  /** The list that the bar heads, unless none is in sight. With no follower, it stands before the first review. */
  head?: { container: FoundList["container"]; follower: Element | null; scheme: "light" | "dark" };
}

/** Folded or filtered away; a flex row whose children stand below a badge; a box of fixed height that may grow. */
export type PageStyle = "hidden" | "lowered" | "grown";

export interface ViewChoices {
  fold: boolean;
  /** The feature whose reviews alone are to show. */
  feature: string | null;
  /** Reviews that are or were previews: one that the shopper has just expanded must not fold away while being read. */
  previewed: WeakSet<HTMLElement>;
}

export interface BarState extends Pick<Ranking, "sort" | "criticalUrl"> {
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

export interface BarActions {
  onSort(sort: Sort): void;
  onFold(): void;
  onFeature(feature: string): void;
  onVisit(element: HTMLElement): void;
  onTheme(): void;
}
