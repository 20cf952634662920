/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Walmart",
  hosts: ["www.walmart.com", "www.walmart.ca"],
  noReviewsAt: /^\/(search|browse)(\/|$)/,
  layouts: [
    {
      card: ".overflow-visible:has([data-testid=enhanced-review-content]):not(:has(.overflow-visible [data-testid=enhanced-review-content]))",
      title: "h3",
      body: "[data-testid=enhanced-review-content] p",
      rating: ":scope",
    },
  ],
  productId: /\/(?:ip(?:\/[^/]+)?|reviews\/product)\/(\w+)\/?$/,
};
