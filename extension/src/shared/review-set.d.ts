// A product's reviews as plain data, which the background holds across pages.

/** A review without its elements. */
export interface ReviewData {
  title: string | null;
  text: string;
  /** From 1 to 5. */
  rating: number | null;
  /** In the shop's own words. */
  date: string | null;
  preview: boolean;
}

export interface KeptReview extends ReviewData {
  /** It has been seen only through a filter or a sort by stars, and so is no part of a fair sample. */
  filtered: boolean;
  /** "Get more reviews" brought it, as opposed to the shopper's own browsing. */
  gathered: boolean;
}

/** All of a product's ratings, as its page sums them up. */
export interface Overall {
  /** From 1 to 5. */
  average: number;
  count: number | null;
  /** The share of ratings that are one or two stars, from 0 to 1. */
  lowShare: number | null;
}

/** What tells one product's pages from another's. `same-product.js` compares them. */
export interface ProductIdentity {
  origin: string;
  /** The product's code, where a site file knows how to read it. */
  id: string | null;
  /** The address without what chooses a page of reviews. */
  path: string;
  /** The long numbers in the address. */
  codes: string;
  /** The parameters that may choose the product. */
  parameters: Record<string, string>;
  /** The product's name, as words in lower case. */
  name: string;
  /** The page's title in the same form, if it is one such as "Reviews of the Acme kettle, page 2". */
  reviewsTitle: string;
}

export interface ReviewSet {
  reviews: KeptReview[];
  overall: Overall | null;
}
