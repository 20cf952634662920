// Gives a page the extension's finder as `finder`. finder_page.py bundles this from the source, so no build is needed.

import { SITES } from "virtual:sites";
import { findReviews } from "../../extension/src/content/find/find-reviews.js";
import * as ratings from "../../extension/src/content/find/ratings/ratings.js";
import { findRoots } from "../../extension/src/content/tree.js";

const elements = () => findRoots().flatMap((root) => [...root.querySelectorAll("*")]);

globalThis.finder = { findReviews, ratings, SITES, elements };
