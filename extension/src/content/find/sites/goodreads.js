/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Goodreads",
  hosts: ["www.goodreads.com"],
  layouts: [
    {
      card: "article.ReviewCard",
      body: ".ReviewText__content .Formatted",
      rating: ".RatingStars",
    },
  ],
  productTitle: "h1[data-testid=bookTitle]",
};
