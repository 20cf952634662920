/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Bazaarvoice",
  layouts: [
    {
      // The current widget, which is drawn in a shadow root.
      card: "section[id^=bv-review-]",
      title: "h3",
      body: "[id^=bv-review-text-]",
      rating: "[role=img][aria-label]",
    },
    {
      // Questions have the same classes, apart from the first.
      card: ".bv-content-review",
      title: ".bv-content-title",
      body: ".bv-content-summary-body-text",
      rating: ".bv-content-rating",
      omit: ".bv-secondary-content-list",
    },
  ],
};
