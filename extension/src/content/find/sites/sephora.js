/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Sephora",
  hosts: ["www.sephora.com"],
  layouts: [
    {
      // The body has no hook: it is the `div` after the title. Without titles, the general finder takes over.
      card: "#ratings-reviews-container [data-comp~=Review]",
      title: "h3",
      body: "h3 ~ div:nth-of-type(1)",
      rating: "[data-comp^=StarRating]",
    },
  ],
};
