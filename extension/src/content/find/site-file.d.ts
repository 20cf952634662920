/** Where the parts of a review are. Each is a CSS selector, and all but `card` are looked up inside the card.
 * A badge may come between any two elements, so use `~` and `:nth-of-type`, not `+` and `:nth-child`. */
export interface Layout {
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
  /** The cards are a selection, which is left alone while another layout shows the full list. */
  featured?: boolean;
}

interface PathRewrite {
  from: RegExp;
  to: string;
}

/** A file in `content/find/sites`. */
export interface Site {
  name: string;
  /** Where a shop is, as in a match pattern: `www.shop.com` or `*.shop.com`. A widget in the page has none. */
  hosts?: string[];
  layouts: Layout[];
  /** Matches the paths of pages that never have reviews, such as search results. They are not looked at. */
  noReviewsAt?: RegExp;
  productTitle?: string;
  breadcrumbs?: string;
  /**
   * The shop's critical reviews: `from` matches in the page's path, and `to`, with `$0` for the match and `$1` for a
   * group, is the new path. Of several, the first that matches is used.
   */
  critical?: PathRewrite | PathRewrite[];
  /** A page with nothing that matches this is not searched, by any layer. It should outlast the layouts. */
  reviewSigns?: string;
  /** The shop shows its critical reviews only to shoppers who have signed in. */
  criticalNeedsSignIn?: boolean;
  /** Matches in the path of each of a product's pages, with the product's code as its first group. */
  productId?: RegExp;
  /** The shop's show-more button, where it is a link whose address does not give the further reviews. */
  showMore?: string;
}
