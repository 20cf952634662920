/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Okendo",
  layouts: [
    {
      card: ".oke-w-reviews-list-item",
      title: ".oke-reviewContent-title",
      body: ".oke-reviewContent-body",
      rating: ".oke-stars",
    },
    {
      // The classic widget.
      card: ".okeReviews-review",
      title: ".okeReviews-review-main-heading",
      body: ".okeReviews-review-main-content-body",
      rating: ".okeReviews-starRating",
    },
  ],
};
