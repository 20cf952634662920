/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "BigCommerce",
  layouts: [
    {
      card: "li.productReview",
      title: ".productReview-title",
      body: ".productReview-body",
      rating: ".productReview-rating",
    },
  ],
};
