/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Best Buy",
  hosts: ["www.bestbuy.com", "www.bestbuy.ca"],
  noReviewsAt: /^\/site\/searchpage/,
  layouts: [
    {
      // Pages under /product/.
      card: ":is(#review-list, #stand-alone-review-list) > li:has(p[id^=ugc-line-clamp])",
      title: "h3, h4",
      body: "p[id^=ugc-line-clamp]",
      rating: ":scope",
    },
    {
      card: "li.review-item:not(:has(p[id^=ugc-line-clamp]))",
      title: ".review-title",
      body: ".ugc-review-body p",
      rating: ".review-rating",
    },
  ],
  productId: /^\/(?:product|site|site\/reviews)\/(?!reviews\/)[^/]+\/(\w+)/,
  critical: [
    { from: /^\/product\/[^/]+\/[^/]+(?:\/sku\/\d+)?/, to: "$0/reviews?rating=1%2C2" },
    { from: /^\/site\/(?:reviews\/)?([^/]+)\/(\d+)/, to: "/site/reviews/$1/$2?rating=1%2C2" },
  ],
};
