// Gives a page the extension's finder as `finder`. finder_page.py bundles this from the source, so no build is needed.

import { SITES } from "virtual:sites";
import { findReviews } from "../../extension/src/content/find/find-reviews.js";
import { findOverall } from "../../extension/src/content/find/overall/overall-rating.js";
import * as ratings from "../../extension/src/content/find/ratings/ratings.js";
import { findControls } from "../../extension/src/content/gather/controls.js";
import { findRoots } from "../../extension/src/content/tree.js";

const elements = () => findRoots().flatMap((root) => [...root.querySelectorAll("*")]);

const address = () => new URL(location.href);

globalThis.finder = {
  findReviews: (page = document) => findReviews(page, address()),
  findOverall: () => findOverall(document, findReviews(document, address())),
  findControls: () => findControls({ document, address: address() }, findReviews(document, address()).lists),
  ratings,
  SITES,
  elements,
};
