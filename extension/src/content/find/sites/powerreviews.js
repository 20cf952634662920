/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "PowerReviews",
  layouts: [
    {
      card: ".pr-review",
      title: ".pr-rd-review-headline",
      body: ".pr-rd-description-text",
      rating: ".pr-snippet-rating-decimal",
    },
    {
      // The widget before 2018.
      card: ".pr-review-wrap",
      title: ".pr-review-rating-headline",
      body: ".pr-comments",
      rating: ".pr-rating",
    },
  ],
};
