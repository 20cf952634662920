/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Yotpo",
  layouts: [
    {
      // The current widget and the classic one, which starts its list with an empty template and uses the same classes
      // for questions and replies.
      card: ".yotpo-review:not(.yotpo-hidden, .yotpo-question)",
      title: ".yotpo-review-title, .content-title",
      body: ".yotpo-review-content .yotpo-read-more-text, .content-review",
      rating: ".yotpo-review-star-rating, .yotpo-review-stars",
      omit: ".yotpo-comments-box, .yotpo-comment-box",
    },
  ],
};
