/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "IMDb",
  hosts: ["www.imdb.com", "m.imdb.com"],
  layouts: [
    {
      card: "article.user-review-item",
      title: "h3",
      body: ".ipc-html-content-inner-div",
      rating: ".ipc-rating-star",
      scale: 10,
      cutOff: ".review-spoiler-button",
    },
  ],
};
