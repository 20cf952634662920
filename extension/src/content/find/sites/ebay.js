/** @import { Site } from "../site-file.js" */

/** @type {Site} */
export default {
  name: "eBay",
  hosts: [
    "www.ebay.at",
    "www.ebay.ca",
    "www.ebay.ch",
    "www.ebay.co.uk",
    "www.ebay.com",
    "www.ebay.com.au",
    "www.ebay.de",
    "www.ebay.es",
    "www.ebay.fr",
    "www.ebay.ie",
    "www.ebay.it",
    "www.ebay.nl",
    "www.ebay.pl",
  ],
  noReviewsAt: /^\/(sch|b)\//,
  layouts: [
    {
      // Product reviews.
      card: ".ebay-review-section, .x-review-section, .review--section",
      title: ".review-item-title, .x-review-section__title, .review--title",
      body: ".review-item-content, .x-review-section__content > span:last-of-type, .review--content",
      rating: ".ebay-star-rating, .star-rating",
    },
    {
      // Feedback on the seller, which has no stars.
      card: "li.fdbk-container",
      body: ".fdbk-container__details__comment",
    },
  ],
};
