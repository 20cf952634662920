/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Stamped",
  layouts: [
    {
      card: ".stamped-reviews > .stamped-review",
      title: ".stamped-review-header-title",
      body: ".stamped-review-content-body",
      rating: ".stamped-starratings",
      omit: ".stamped-review-reply",
    },
  ],
};
