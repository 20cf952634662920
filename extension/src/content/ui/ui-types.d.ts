import type { RankReply, ScoredReview } from "../../shared/api.js";
import type { ServerProblem } from "../../shared/messages.js";
import type { Sort } from "../../shared/settings.js";
import type { FoundList, FoundReview } from "../find/find-types.js";
import type { DisplayOptions, SurveyedList, SurveyedReview } from "../run-types.js";

/** A review as plain data, whether or not it is in the page. */
export interface PlainReview extends Pick<FoundReview, "title" | "text" | "rating" | "date" | "preview"> {
  /** The server's entry, which is null when there is no text to score. */
  score: ScoredReview | null;
}

/** A review in the page. */
export interface ShownReview extends SurveyedReview, PlainReview {}

export interface ShownList extends SurveyedList {
  /** In their order on screen. */
  reviews: ShownReview[];
}

export interface Ranking extends DisplayOptions {
  lists: ShownList[];
  /** The product's reviews that the page does not show. */
  elsewhere: PlainReview[];
  reply: RankReply;
  /** The question that the scores answer. While a second one is on its way, this is still the first. */
  answered: string | null;
  criticalUrl: string | null;
  criticalNeedsSignIn: boolean;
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
  /** Draws one line in place of the bar and the badges: the problem, or else that the scores are on their way. */
  showLine(lists: SurveyedList[], problem: ServerProblem | null): void;
  /** Leaves the page as it was. */
  clear(): void;
}

/** A review that has scores: it has text, in a language that the model knows. */
export type Ranked<Review extends PlainReview> = Review & {
  score: ScoredReview & {
    [Field in "helpfulness" | "information" | "category" | "polarity"]: NonNullable<ScoredReview[Field]>;
  };
};

export type RankedReview = Ranked<PlainReview>;

export interface ReviewPick {
  review: RankedReview;
  why: "safety" | "drawback" | "critical" | "coverage";
  /** The clause that it was picked for. */
  quote?: string;
  /** For a pick by coverage, its features that those before it lack. */
  adds?: string[];
}

export interface Finding extends Pick<RankReply["findings"][number], "polarity" | "safety"> {
  /** The first is the headline. */
  mentions: { review: RankedReview; quote: string }[];
}

/** What there is to say of a set of reviews, in the page or not. */
export interface Summary {
  reviews: PlainReview[];
  /** Most helpful first. */
  ranked: RankedReview[];
  findings: Finding[];
  features: RankReply["features"];
  picks: ReviewPick[];
}

export type PanelContent = Summary & Pick<Ranking, "elsewhere">;

/** What the shopper wants to read about. */
export type Topic =
  | { kind: "finding"; polarity: Finding["polarity"]; quote: string }
  | { kind: "feature"; name: string }
  | { kind: "question" };

/** The words to mark in a review. */
export type Marks = { quote: string } | { terms: string[] };

export interface Selection {
  topic: Topic;
  /** By each review that speaks of the topic. */
  marks: Map<PlainReview, Marks>;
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
  /** The finding or feature whose reviews alone are to show. */
  topic: Topic | null;
  /** The openings of previews: one that the shopper has just expanded must not fold away while being read. */
  previewed: Set<string>;
}

export interface BarState extends Summary, Omit<Ranking, "lists" | "reply"> {
  /** The reviews that can be ordered and hidden in the page. The panel does that for the rest. */
  movable: PlainReview[];
  selection: Selection | null;
  fold: boolean;
  foldable: number;
}

export interface BarActions {
  onSort(sort: Sort): void;
  onFold(): void;
  onAsk(question: string | null): void;
  /** Null, or the topic that is showing, returns to all the reviews. */
  onTopic(topic: Topic | null): void;
  onVisit(review: PlainReview): void;
  onPanel(): void;
  onGather(): void;
  onStopGathering(): void;
  onTheme(): void;
}
