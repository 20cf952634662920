/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "AliExpress",
  hosts: ["*.aliexpress.com", "*.aliexpress.us"],
  layouts: [
    {
      // The classes end in hashes.
      card: "[class*=list--itemBox--]",
      body: "[class*=list--itemReview--]",
      fullStar: ".comet-icon-starreviewfilled",
    },
  ],
};
