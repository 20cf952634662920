/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "WooCommerce",
  layouts: [
    {
      // A reply is a comment in a list inside the review's item.
      card: "#reviews .commentlist > .review",
      body: ".description",
      rating: ".star-rating",
      omit: ".children",
    },
  ],
};
