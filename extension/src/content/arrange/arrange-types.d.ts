import type { Rect } from "./boxes.js";

/** Where one box goes. All three are indexes into its parent's boxes in the shop's order. */
export interface Move {
  index: number;
  /** The box whose top it takes. Within a review of several boxes, that is its own. */
  opens: number;
  /** The box whose bottom it takes. */
  closes: number;
}

/** What makes a flex container look like the block that it was. */
export interface Spacing {
  /** Declarations for the container. */
  parent: string;
  /** Declarations for a box. */
  box(move: Move): string;
  /** Where a box should then be, from side to side. */
  across(move: Move): Pick<Rect, "start" | "end">;
}

/** One parent's boxes, in their order on screen. */
export interface Arrangement {
  parent: Element;
  boxes: Element[];
  /** Whether the browser's own Tab order follows it. */
  hasReadingFlow: boolean;
}
