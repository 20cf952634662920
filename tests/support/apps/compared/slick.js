import $ from "jquery";
import addSlick from "slick-carousel";
import style from "slick-carousel/slick/slick.css";
import { addStyle, cardHtml, start, voteByPosition } from "./markup.js";
import { addControls } from "./store.js";

addSlick(window, $);
addStyle(style);
const reviews = window.options.products[0].slice(0, 6);
const list = $('<div id="list">')
  .html(reviews.map((review) => cardHtml(review)).join(""))
  .appendTo("#app");
const { fade = false } = window.options;

start(() => list.slick({ fade, slidesToShow: fade ? 1 : 2, speed: 0, waitForAnimate: false, arrows: false }));
voteByPosition((button) => reviews.at($(button).closest(".slick-slide").data("slick-index") % reviews.length));
addControls({
  Next: () => list.slick("slickNext"),
  "Next again": () => list.slick("slickNext"),
  Previous: () => list.slick("slickPrev"),
});
