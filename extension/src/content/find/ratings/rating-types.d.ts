/** A rating as the page gives it. */
export interface RawRating {
  value: number;
  /** The top of the scale, if the page says. */
  best?: number;
  /** It comes with a count of raters, so it is an average. */
  hasCount?: boolean;
}

export interface RatingMark extends RawRating {
  element: Element;
}

/** One way to show a rating. */
export type Notation = {
  /** It is hardly ever anything but a rating. */
  unambiguous?: boolean;
  /** It opens the review's title or text. */
  leading?: boolean;
  /** It is a bare number. */
  bare?: boolean;
  /** It is a rating only if it differs between reviews. */
  mustVary?: boolean;
} & (
  | { readText(node: Text): RawRating | null }
  | { selector: string; viaChild?: boolean; read(element: Element): RawRating | null }
);
