import * as tree from "../../tree.js";

/** @import { RatingMark } from "../ratings/rating-types.js" */
/** @import { Item } from "./structure-types.js" */

/** @param {Item} item @param {string} selector */
export function selectIn({ parts }, selector) {
  return [...parts.filter((part) => part.matches(selector)), ...tree.selectAll(parts.flatMap(tree.scopesOf), selector)];
}

/** @param {Item} item @param {RatingMark} mark */
export function containsMark({ parts }, { element }) {
  return parts.some((part) => tree.contains(part, element));
}
