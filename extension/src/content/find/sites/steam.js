/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Steam",
  hosts: ["steamcommunity.com", "store.steampowered.com"],
  layouts: [
    {
      // The community's pages.
      card: ".apphub_Card:has(.apphub_UserReviewCardContent)",
      body: ".apphub_CardTextContent",
      omit: ".date_posted, .early_access_review, .received_compensation, .refunded",
    },
    {
      // The store's pages.
      card: ".review_box",
      body: ".content",
    },
  ],
  productTitle: ".apphub_AppName",
  productId: /^\/app\/(\d+)/,
  critical: { from: /^\/app\/\d+(?=\/(positive)?reviews)/, to: "$0/negativereviews/" },
};
