import type { Overall, ProductIdentity, ReviewData } from "../../shared/review-set.js";
import type { Comparable } from "../../shared/same-review.js";
import type { Detection } from "../find/find-types.js";

export interface Control {
  element: Element;
  /** Where it leads, if it is a link. Otherwise it works by the shop's script. */
  url: URL | null;
}

/** The shop's own ways to further reviews. */
export interface Controls {
  more?: Control;
  /** "See all reviews". */
  all?: Control;
  next?: Control;
  previous?: Control;
  /** The pager's numbered controls. */
  numbers: Map<number, Control | undefined>;
  /** The number of the page that shows, or NaN. */
  current: number;
}

/** Why gathering is over. */
export type Ending =
  | "complete"
  | "button-elsewhere"
  | "full"
  | "stopped"
  | "sign-in"
  | "challenge"
  | "failed"
  | "no-answer"
  | "other-product";

export interface Progress {
  phase: "idle" | "gathering" | "returning" | "ended";
  /** How many reviews the last click has added so far. */
  added: number;
  ending: Ending | null;
  /** The shop's page at which it stopped, for the shopper to open. */
  url: string | null;
}

/** The open page as it now is. */
export interface Sight {
  detection: Detection;
  /** The reviews that the shop shows. */
  reviews: ReviewData[];
}

/** One page of reviews, fetched or shown by a press. */
export interface Batch {
  reviews: ReviewData[];
  filtered: boolean;
  overall?: Overall | null;
}

/** What the routes share while they gather for one click. */
export interface Errand {
  product: ProductIdentity;
  /** Scans the open page now. */
  look(): Sight | null;
  /** Waits until the shop may be asked again. */
  pause(signal: AbortSignal): Promise<void>;
  /** The pages that have been fetched for this product, by address. */
  fetched: Map<string, FetchedPage>;
  /** How many more reviews are wanted. */
  room(): number;
  onReturning(): void;
  /** The shopper has pressed Stop, or `left` has fired. */
  stopped: AbortSignal;
  /** The page shows another product, or ReviewRank is off. */
  left: AbortSignal;
}

export interface FetchedPage extends Batch {
  next: URL | null;
  previous: URL | null;
  /** It has a show-more button, which works only when the page is open. */
  hasButton: boolean;
}

export interface Gathering extends Progress {
  /** There is a control to use, and room for what it brings. */
  isOffered: boolean;
  most: number;
}

/** How some reviews compare with all the product's ratings. */
export interface Sample {
  count: number;
  /** How many came through a filter by stars. */
  filtered: number;
  /** Those of the rest that have stars. */
  rated: { count: number; average: number } | null;
  overall: Overall | null;
}

export interface ReviewElsewhere extends ReviewData {
  /** The page holds it, but the shop hides it. */
  isHiddenHere: boolean;
}

/** What is known of the product beyond the reviews that show. */
export interface More {
  elsewhere: ReviewElsewhere[];
  gathering: Gathering;
  /** Null if there is nothing to say. */
  sampleOf(reviews: Comparable[]): Sample | null;
}
