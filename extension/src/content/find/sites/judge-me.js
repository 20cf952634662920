/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Judge.me",
  layouts: [
    {
      card: ".jdgm-rev",
      title: ".jdgm-rev__title",
      body: ".jdgm-rev__body",
      rating: ".jdgm-rev__rating",
      omit: ".jdgm-rev__reply",
    },
    {
      card: ".jdgm-carousel-item",
      title: ".jdgm-carousel-item__review-title",
      body: ".jdgm-carousel-item__review-body",
      fullStar: ".jdgm-star.jdgm--on",
    },
  ],
};
