/** One review as it stands in the page. */
interface FoundReview {
  /** The element to move and mark: a direct child of its list's container. */
  element: HTMLElement;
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
