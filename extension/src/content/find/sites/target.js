/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Target",
  hosts: ["www.target.com"],
  noReviewsAt: /^\/s$/,
  layouts: [
    {
      // The card has no hook of its own: it is the smallest element around the stars and the text.
      card: "div:has([data-test=review-card--ratings]):has([data-test=review-card--text]):not(:has(> * [data-test=review-card--text]):has(> * [data-test=review-card--ratings]))",
      title: "[data-test=review-card--title]",
      body: "[data-test=review-card--text]",
      rating: "[data-test=review-card--ratings]",
    },
  ],
};
