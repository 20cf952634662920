import * as tree from "../tree.js";
import { jsonLd } from "./json-ld.js";
import * as stats from "./stats.js";

/** @import { Detection } from "./find-types.js" */
/** @import { Site } from "./site-file.js" */

/**
 * What the page is about, which the server needs to choose a dictionary.
 * @param {Document} document
 * @param {Site | null} site
 * @returns {Detection["product"]}
 */
export function findProduct(document, site) {
  const BREADCRUMBS = "[itemtype$=BreadcrumbList], [aria-label*=breadcrumb i], .breadcrumb, .breadcrumbs";

  /** @param {string | undefined} selector @param {ParentNode | null} [scope] */
  function texts(selector, scope = document) {
    const elements = selector && scope ? tree.selectAll([scope], selector) : [];
    return elements.map(tree.textOf).filter((text) => /\p{L}/u.test(text));
  }

  /** @param {unknown[]} names */
  const strings = (names) => names.filter((name) => typeof name === "string");

  function title() {
    const declared = new Set(strings(jsonLd(document, /\bProduct(Group)?\b/).map(({ name }) => name)));
    const shared = document.querySelector("meta[property='og:title']")?.getAttribute("content");
    // A heading may be the shop's logo, and in-page navigation leaves the head behind, so the two must agree.
    const inHead = [document.title, shared, ...declared].join("\n").toLowerCase();
    const headings = texts("h1");
    const heading = stats.maxBy(headings, (text) =>
      inHead.includes(text.slice(0, 25).toLowerCase()) ? text.length : 0,
    );
    return heading ?? (declared.size === 1 ? [...declared][0] : null) ?? (document.title || headings[0]) ?? null;
  }

  function breadcrumbs() {
    const shown = texts("a, [itemprop=name]:not(a *)", document.querySelector(BREADCRUMBS));
    if (shown.length > 0) return shown;
    const items = [jsonLd(document, /\bBreadcrumbList\b/)[0]?.itemListElement].flat();
    return strings(items.map((item) => item?.name ?? item?.item?.name));
  }

  const known = texts(site?.breadcrumbs);
  return { title: texts(site?.productTitle)[0] ?? title(), breadcrumbs: known.length > 0 ? known : breadcrumbs() };
}
