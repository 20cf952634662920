/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Best Buy",
  hosts: ["www.bestbuy.com", "www.bestbuy.ca"],
  noReviewsAt: /^\/site\/searchpage/,
  layouts: [
    {
      card: "li.review-item",
      title: ".review-title",
      body: ".ugc-review-body p",
      rating: ".review-rating",
    },
  ],
  critical: { from: /^\/site\/(?:reviews\/)?([^/]+)\/(\d+)/, to: "/site/reviews/$1/$2?rating=1%2C2" },
};
