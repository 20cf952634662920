/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Flipkart",
  hosts: ["www.flipkart.com"],
  noReviewsAt: /^\/search$/,
  layouts: [
    {
      // Classes are hashes that change monthly, so this goes by the "Certified Buyer" line. The pages of 2026 have no
      // hook at all, and are left to the general finder.
      card: ".col:has(> .row > .row > p[id^=review-]):has(> .row:first-of-type > p)",
      title: ":scope > .row:first-of-type > p",
      body: ":scope > .row:nth-of-type(2) > div > div > div",
      rating: ":scope > .row:first-of-type > div",
    },
  ],
  productId: /\/(?:p|product-reviews)\/(itm\w+)/,
  critical: {
    from: /^(\/[^/]+)\/(?:p|product-reviews)\/(itm\w+)/,
    to: "$1/product-reviews/$2?sortOrder=NEGATIVE_FIRST",
  },
};
