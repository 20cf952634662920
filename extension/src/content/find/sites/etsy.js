/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Etsy",
  hosts: ["www.etsy.com"],
  noReviewsAt: /^\/search(\/|$)/,
  layouts: [
    {
      card: ".review-card",
      body: "p[id^=review-preview-toggle]",
      rating: ":scope",
      omit: "[id^=shop-response]",
    },
  ],
};
