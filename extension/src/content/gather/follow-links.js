// Gathers by fetching the pages that the shop links to.

import { addressesAgree, isSameProduct, namesAgree } from "../../shared/same-product.js";
import { createReviewIndex } from "../../shared/same-review.js";
import { shopAt } from "../find/known-sites.js";
import { readPage } from "../find/read-page.js";
import { findControls } from "./controls.js";
import { identify } from "./product-identity.js";
import { requestPage } from "./request-page.js";
import { filtersByStars } from "./star-filters.js";
import { Halt, isNotice, wallAt, wallSignsIn } from "./walls.js";

/** @import { ProductIdentity, ReviewData } from "../../shared/review-set.js" */
/** @import { Batch, Errand, FetchedPage } from "./gather-types.js" */

/**
 * The shop's own link vouches for a page, so it takes less than for one that the shopper has opened: the same name, or
 * the same address with no other name.
 * @param {ProductIdentity} product
 * @param {ProductIdentity} linked
 * @param {boolean} hasHeading
 */
function isOfProduct(product, linked, hasHeading) {
  if (isSameProduct(product, linked)) return true;
  if (product.id !== null && linked.id !== null) return product.id === linked.id;
  if (addressesAgree(product, linked)) return !hasHeading || linked.reviewsTitle.includes(linked.name);
  const extendsAddress = linked.path.includes(
    product.path
      .replace(/\.\w+\?.*|\?.*/, "")
      .split("/")
      .at(-1) ?? "",
  );
  return product.name !== "" && (product.name === linked.name || (namesAgree(product, linked) && extendsAddress));
}

/**
 * @param {URL} url
 * @param {Errand} errand
 * @returns {Promise<FetchedPage>}
 */
async function read(url, { product, pause, stopped }) {
  await pause(stopped);
  const { response, document, address } = await requestPage(url, stopped);
  const { detection, reviews, overall } = readPage(document, address);
  const isOwn = isOfProduct(product, identify({ document, address }), document.querySelector("h1") !== null);
  if (!response.ok || reviews.length === 0) {
    const byStatus = response.status === 401 ? "sign-in" : response.status === 429 ? "challenge" : null;
    const isWhole = response.ok && isOwn && document.querySelector("h1") !== null;
    const signs = [...wallSignsIn(document)].filter(([sign]) => !isWhole || isNotice(sign));
    const isRefusal = response.ok || [403, 503].includes(response.status);
    const wall = byStatus ?? (response.redirected ? wallAt(address) : null) ?? (isRefusal ? signs[0]?.[1] : null);
    if (wall || !response.ok) throw new Halt(wall ?? "failed", url);
    if (response.redirected && !isOwn) throw new Halt("other-product");
  } else if (!isOwn) throw new Halt("other-product");
  const controls = detection && findControls({ document, address }, detection.lists);
  const button = shopAt(address)?.showMore;
  return {
    reviews,
    overall,
    filtered: filtersByStars(url),
    next: controls?.next?.url ?? controls?.more?.url ?? null,
    previous: controls?.previous?.url ?? null,
    hasButton: controls?.more?.url === null || Boolean(button && document.querySelector(button)),
  };
}

/**
 * The reviews of one linked page after another, until a page has none that are new, or no link onwards.
 * @param {URL} start
 * @param {"next" | "previous"} direction
 * @param {ReviewData[]} before What a shop that ignores the page's number would show again.
 * @param {Errand} errand
 * @returns {AsyncGenerator<Batch>}
 */
export async function* followLinks(start, direction, before, errand) {
  const seen = createReviewIndex(before);
  for (let url = /** @type {URL | null} */ (start); url; ) {
    /** @type {FetchedPage} */
    const page = errand.fetched.get(url.href) ?? (await read(url, errand));
    errand.fetched.set(url.href, page);
    if (page.reviews.every(seen.find)) return;
    page.reviews.forEach(seen.add);
    yield page;
    url = page[direction];
  }
}
