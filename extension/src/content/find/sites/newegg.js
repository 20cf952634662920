/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Newegg",
  hosts: ["www.newegg.com", "www.newegg.ca"],
  noReviewsAt: /^\/p\/pl$/,
  layouts: [
    {
      card: ".comments > .comments-cell",
      title: ".comments-title-content",
      body: ".comments-content",
      rating: ".comments-title .rating",
    },
  ],
};
