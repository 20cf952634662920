import type { Notation, RatingMark } from "../ratings/rating-types.js";

/** An element's position in its item. */
export interface Position {
  owner: Element;
  /** The nearest element around it that is more than a paragraph. */
  block: Element;
  /** The name of the nearest element that has a class. */
  name: string;
  /** Is the same for lines with the same markup, wherever they are. */
  kind: string;
  /** Is the same for the lines at one position in every item. */
  place: string;
  depth: number;
  link: Element | null;
  inControl: boolean;
  inHeading: boolean;
}

/** A stretch of text between breaks. */
export interface Line extends Position {
  nodes: Node[];
  text: string;
}

/** What may be a review: one element, or a run of siblings. */
export interface Item {
  parts: Element[];
  lines: Line[];
}

export interface ReadItem extends Item {
  body: Line[];
  others: Line[];
  /** The body's text. */
  text: string;
}

export type PageContext = ReturnType<typeof import("./page-context.js").createPageContext>;

/** Some words over a list that may name it. */
export interface Caption {
  element: Element;
  text: string;
  isHeading: boolean;
  /** The list is in the caption's section, and not in a later one. */
  isOwn: boolean;
}

/** What the page calls a list. */
export interface Label {
  /** By the nearest caption that says. It is "none" under "No reviews yet" and "Editorial reviews". */
  topic: "reviews" | "questions" | "comments" | "none" | null;
  /** That caption heads these very reviews, and is no invitation to write one. */
  isDirect: boolean;
  /** It counts them, or says that customers wrote them. */
  isOfCustomers: boolean;
  /** What the classes and ids speak of. */
  names: ReturnType<typeof import("../text/topics.js").topicsIn>;
}

/** The lines at one place, one from each item that has it. */
export interface Column {
  lines: Line[];
  /** The share of the items that have it. */
  coverage: number;
  /** The mean length of the lines. */
  length: number;
  /** How much it looks like the body. */
  weight: number;
  isProse: boolean;
  /** Most lines start with the same characters, like "Size: M" or "Dear Ada". */
  startAlike: boolean;
}

/** What the items of a list have in common. */
export interface Template {
  /** One item's body and title, as examples. */
  body: Line;
  title: Line | null;
  /** The places of names, dates and the like. */
  fields: Set<string>;
  /** The places that hold a date or a rating in nearly every item. */
  datesAndRatings: Set<string>;
  /** The kinds of line that most items have. */
  usualKinds: Set<string>;
  /** The kinds of line that have been seen in one item with a body. */
  besideBody: Set<string>;
  isBoilerplate(line: Line): boolean;
  weigh(line: Line): number;
  /** Tells an item from a heading, a pager or a form among the items. */
  fits(item: Item): boolean;
}

export interface RatingColumn {
  notation: Notation;
  marks: RatingMark[];
  /** The share of the items that have it. */
  coverage: number;
  of(item: Item): number | null;
}

/** All that is needed to read the items of a list. */
export interface ExtractionRules {
  template: Template;
  rating: RatingColumn | null;
}
