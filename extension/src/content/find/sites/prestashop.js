/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "PrestaShop",
  layouts: [
    {
      card: ".product-comment-list-item",
      title: ".comment-content > h4, .comment-content > p:first-of-type:has(~ p)",
      body: ".comment-content > p:nth-of-type(2), .comment-content > p:only-of-type",
      rating: ".grade-stars",
    },
  ],
};
