/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Yelp",
  hosts: ["*.yelp.com", "*.yelp.ca", "*.yelp.co.uk"],
  layouts: [
    {
      card: "li:has(p[class^=comment__])",
      body: "p[class^=comment__]",
      rating: "[role=img][aria-label*=' ']:has(> div svg)",
    },
  ],
};
