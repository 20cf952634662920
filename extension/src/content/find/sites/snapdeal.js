/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Snapdeal",
  hosts: ["www.snapdeal.com", "m.snapdeal.com"],
  layouts: [
    {
      card: ".commentreview .commentlist",
      title: ".head",
      body: ".user-review p",
      fullStar: ".sd-icon-star.active",
    },
  ],
};
