/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Trustpilot",
  hosts: ["*.trustpilot.com"],
  layouts: [
    {
      card: "article[data-service-review-card-paper]",
      title: "[data-service-review-title-typography]",
      body: "[data-service-review-text-typography]",
      rating: "[data-service-review-rating] img",
    },
  ],
  critical: { from: /^\/review\/[^/]+/, to: "$0?stars=1&stars=2" },
};
