/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Loox",
  hosts: ["loox.io"],
  layouts: [
    {
      // The widget is a frame from its own host.
      card: ".grid-item-wrap",
      body: ".main-text",
      rating: ".stars",
    },
  ],
};
