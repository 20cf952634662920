/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "IKEA",
  hosts: ["www.ikea.com"],
  layouts: [
    {
      card: ".ugc-rr-pip-fe-review",
      title: ".ugc-rr-pip-fe-review__title",
      body: ".ugc-rr-pip-fe-review__text",
      rating: ":scope",
    },
    {
      card: ".pipf-highlight-reviews__review-item",
      title: ".pipf-highlight-reviews__title",
      body: ".pipf-highlight-reviews__text",
      rating: ".pipf-rating",
      featured: true,
    },
  ],
};
