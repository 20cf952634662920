/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Judge.me",
  layouts: [
    {
      // The widget since 2026.
      card: ".jm-review-item",
      title: ".jm-review-content__title",
      body: ".jm-review-content__body",
      rating: ".jm-star-rating",
    },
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
      featured: true,
    },
  ],
};
