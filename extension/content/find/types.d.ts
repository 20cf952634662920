/** One review as it stands in the page. */
interface FoundReview {
  /** The element to move and mark: a direct child of its list's container. */
  element: HTMLElement;
  /** The siblings straight after `element` that belong to it, such as a seller's reply, and move with it. */
  companions?: Element[];
  /** The elements that hold the review's title and body, for highlighting words. */
  textElements: Element[];
  title: string | null;
  /** The body alone; empty for a review with no body. */
  text: string;
  /** On a scale of 1 to 5, whatever scale the shop uses. */
  rating: number | null;
  /** The shop has cut the text off or left it out of the page. */
  preview: boolean;
}

/** Reviews that share a parent, in the order in which they now stand. */
interface FoundList {
  container: Element | ShadowRoot;
  reviews: FoundReview[];
}

/** What `findReviews()` returns for a page with reviews. */
interface Finding {
  layer: "site" | "schema" | "structure";
  /** The name of the site file that matched. */
  site: string | null;
  lists: FoundList[];
  product: { title: string | null; breadcrumbs: string[] };
  /** The address of the shop's own critical reviews of this product. */
  criticalUrl: string | null;
}

/** The document, or an open shadow root in it. */
type PageRoot = Document | ShadowRoot;

/** A review as a layer reports it: `element` is any element that holds this review and no other. */
interface Card extends Omit<FoundReview, "preview"> {
  /** The body ends in a control such as "Read more". */
  expands?: boolean;
  /** Such a control, or just "Helpful", comes next. */
  hasControlAfter?: boolean;
  /** The site file knows that text is missing from the page. */
  leftOut?: boolean;
}

/** One way to find reviews. It gives them in groups of one layout each. */
type Layer = (roots: PageRoot[]) => { cards: Card[]; site?: Site }[];

/** An object in JSON-LD. */
// biome-ignore lint/suspicious/noExplicitAny: shops put anything anywhere.
type Thing = Record<string, any>;

/** A rating as the page gives it. */
interface Stated {
  value: number;
  /** The top of the scale, if the page says. */
  best?: number;
  /** A number of raters comes with it. */
  ofMany?: boolean;
}

interface RatingMark extends Stated {
  element: Element;
}

/** One way to show a rating. */
type Notation = {
  /** It is hardly ever anything but a rating. */
  sure?: boolean;

  /** It is a number and nothing else. */
  bare?: boolean;
  /** It is a rating only if it differs between reviews. */
  mustVary?: boolean;
} & (
  | { readText(node: Text): Stated | null }
  | { selector: string; viaChild?: boolean; read(element: Element): Stated | null }
);

/** Where the parts of a review are. Each is a CSS selector, and all but `card` are looked up inside the card.
 * A badge may come between any two elements, so use `~` and `:nth-of-type`, not `+` and `:nth-child`. */
interface Layout {
  /** Holds one review. Wrappers around it are found by themselves. */
  card: string;
  /** Holds the body. Further matches are further paragraphs only if they are siblings of the first. */
  body: string;
  title?: string;
  /** Holds the rating, in any notation that `ratings.read` knows. */
  rating?: string;
  /** Matches once for each full star, where nothing else gives the rating. */
  fullStar?: string;
  /** The best rating, where it is not 5 and the page does not say so. */
  scale?: number;
  /** Is never part of a title or a body: replies, dates, "Read more". */
  omit?: string;
  /** Is present when the shop has left some of the body out of the page. */
  cutOff?: string;
}

/** A file in `content/sites`. */
interface Site {
  name: string;
  /** Where a shop is, as in a match pattern: `www.shop.com` or `*.shop.com`. A widget in the page has none. */
  hosts?: string[];
  layouts: Layout[];
  /** Matches the paths of pages that never have reviews, such as search results. They are not looked at. */
  noReviewsAt?: RegExp;
  productTitle?: string;
  breadcrumbs?: string;
  /** The shop's critical reviews: `from` matches in the page's path, and `to`, with `$0` for the match and `$1` for a group, is the new path. */
  critical?: { from: RegExp; to: string };
}
