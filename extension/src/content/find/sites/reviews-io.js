/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "Reviews.io",
  layouts: [
    {
      // Names are headings too, so the title is the one beside the body.
      card: ".ElementsWidget__list .R-ContentList__item:has(.R-RatingStars__stars)",
      title: ".R-TextHeading:has(~ .R-TextBody)",
      body: ".item__review .R-TextBody, .R-TextHeading ~ .R-TextBody",
      rating: ".R-RatingStars",
    },
  ],
};
