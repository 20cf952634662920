import $ from "./global-jquery.js";
import "owl.carousel";
import style from "owl.carousel/dist/assets/owl.carousel.css";
import { addStyle, cardHtml, start, voteByPosition } from "./markup.js";
import { addControls } from "./store.js";

addStyle(style);
const reviews = window.options.products[0].slice(0, 6);
const list = $('<div id="list">')
  .html(reviews.map((review) => cardHtml(review)).join(""))
  .appendTo("#app");

start(() =>
  list.addClass("owl-carousel").owlCarousel({ loop: true, items: 2, margin: 12, smartSpeed: 0, dots: false }),
);
voteByPosition((button) => reviews[list.data("owl.carousel").relative($(button).closest(".owl-item").index())]);
const turn = (direction) => () => list.trigger(`${direction}.owl.carousel`);
addControls({ Next: turn("next"), "Next again": turn("next"), Previous: turn("prev") });
