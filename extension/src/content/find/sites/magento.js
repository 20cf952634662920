/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Magento",
  layouts: [
    {
      card: ".review-items > .review-item",
      title: ".review-title",
      body: ".review-content",
      rating: ".rating-result",
    },
  ],
};
