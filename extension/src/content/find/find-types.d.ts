import type { Site } from "./site-file.js";

/** A document and where it came from. It may be the open page, or one that was fetched and has no layout. */
export interface Page {
  document: Document;
  address: URL;
}

/** One review in the page. */
export interface FoundReview {
  /** The element to order and mark: a direct child of its list's container. */
  element: HTMLElement;
  /** The siblings straight after `element` that belong to it, such as a seller's reply, and are ordered with it. */
  companions?: Element[];
  /** The elements that hold the review's title and body, for highlighting words. */
  textElements: Element[];
  title: string | null;
  /** The body alone; empty for a review with no body. */
  text: string;
  /** On a scale of 1 to 5, whatever scale the shop uses. */
  rating: number | null;
  /** In the shop's own words, such as "3 days ago". */
  date?: string | null;
  /** The shop has cut the text off or left it out of the page. */
  preview: boolean;
}

/** Reviews that share a parent, in their current order. */
export interface FoundList {
  container: Element | ShadowRoot;
  reviews: FoundReview[];
}

/** What `findReviews()` returns for a page with reviews. */
export interface Detection {
  layer: "site" | "schema" | "structure";
  /** The name of the site file that matched. */
  site: string | null;
  lists: FoundList[];
  product: { title: string | null; breadcrumbs: string[] };
  /** The address of the shop's own critical reviews of this product. */
  criticalUrl: string | null;
  /** The shop shows those only to shoppers who have signed in. */
  criticalNeedsSignIn: boolean;
}

/** The document, or an open shadow root in it. */
export type PageRoot = Document | ShadowRoot;

/** What a layer searches: the page, or a dialog in it. */
export type Scope = PageRoot | Element;

/** A review as a layer reports it: `element` is any element that holds this review and no other. */
export interface Card extends Omit<FoundReview, "preview"> {
  /** The body ends in a control such as "Read more". */
  expands?: boolean;
  /** Such a control, or just "Helpful", comes next. */
  hasControlAfter?: boolean;
  /** The site file knows that text is missing from the page. */
  leftOut?: boolean;
}

/** One way to find reviews. It gives them in groups of one layout each. */
export type Layer = (roots: Scope[], page: Page) => { cards: Card[]; site?: Site }[];

/** An object in JSON-LD. */
// biome-ignore lint/suspicious/noExplicitAny: shops put anything anywhere.
export type Thing = Record<string, any>;
