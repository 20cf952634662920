/** @import { Site } from "../site-file.js" */

const ASIN = /\/(?:dp|gp\/product|gp\/aw\/d|product-reviews|customer-reviews)\/([A-Z0-9]{10})\b/;

/** @type {Site} */
export default {
  name: "Amazon",
  hosts: [
    "www.amazon.ae",
    "www.amazon.ca",
    "www.amazon.cn",
    "www.amazon.co.jp",
    "www.amazon.co.uk",
    "www.amazon.co.za",
    "www.amazon.com",
    "www.amazon.com.au",
    "www.amazon.com.be",
    "www.amazon.com.br",
    "www.amazon.com.mx",
    "www.amazon.com.tr",
    "www.amazon.de",
    "www.amazon.eg",
    "www.amazon.es",
    "www.amazon.fr",
    "www.amazon.ie",
    "www.amazon.in",
    "www.amazon.it",
    "www.amazon.nl",
    "www.amazon.pl",
    "www.amazon.sa",
    "www.amazon.se",
    "www.amazon.sg",
  ],
  noReviewsAt: /^\/(s|b|cart|gp\/cart|checkout)(\/|$)/,
  // The section, and a review's hooks and links. A redesign would have to drop them all.
  reviewSigns: `#customerReviews, #reviewsMedley, #localTopReviewsList, #cm_cr-review_list, [data-hook*=review i], .review,
    .a-profile, a[href*='/gp/profile/'], a[href*='/customer-reviews/']`,
  layouts: [
    {
      // Product pages since 2026 have camelCase hooks, other pages hyphenated ones, and those of 2016 only classes.
      card: "[data-hook=review], [data-hook=mobley-review-content], #cm_cr-review_list .review",
      title: "[data-hook=reviewTitle], [data-hook=review-title], .review-title",
      body: "[data-hook=reviewRichContentContainer], [data-hook=review-body], .review-text",
      rating: "[data-hook$=review-star-rating], .review-rating",
      omit: ".a-icon-star, .a-expander-header, .cr-translated-review-content, .video-block, .a-truncate-cut",
    },
  ],
  productTitle: "#productTitle, [data-hook=product-link], .product-title",
  breadcrumbs: "#wayfinding-breadcrumbs_feature_div a",
  productId: ASIN,
  critical: { from: ASIN, to: "/product-reviews/$1?filterByStar=critical" },
  criticalNeedsSignIn: true,
  showMore: "[data-hook=show-more-button]",
};
