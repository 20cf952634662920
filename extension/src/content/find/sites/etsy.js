/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Etsy",
  hosts: ["www.etsy.com"],
  noReviewsAt: /^\/search(\/|$)/,
  layouts: [
    {
      // The sheet that "View all reviews" opens over the page's own few.
      card: "[data-deep-dive-reviews-container] [data-review-region]",
      body: "div.wt-text-body",
      rating: "[role=img][aria-label^='Rating:']",
      omit: "[id^=shop-response]",
    },
    {
      card: ".review-card:not([data-deep-dive-reviews-container] *)",
      body: "p[id^=review-preview-toggle]",
      rating: ":scope",
      omit: "[id^=shop-response]",
      featured: true,
    },
  ],
};
