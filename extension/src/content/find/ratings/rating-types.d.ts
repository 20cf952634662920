/** A rating as the page gives it. */
export interface Stated {
  value: number;
  /** The top of the scale, if the page says. */
  best?: number;
  /** A number of raters comes with it. */
  ofMany?: boolean;
}

export interface RatingMark extends Stated {
  element: Element;
}

/** One way to show a rating. */
export type Notation = {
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
