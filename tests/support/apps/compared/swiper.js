import Swiper from "swiper";
import style from "swiper/swiper.css";
import { addStyle, cardHtml, voteByPosition } from "./markup.js";
import { addControls } from "./store.js";

addStyle(style);
const reviews = window.options.products[0].slice(0, 6);
const slides = reviews.map((review) => `<div class="swiper-slide">${cardHtml(review)}</div>`).join("");
document.querySelector("#app").innerHTML =
  `<div class="swiper"><div class="swiper-wrapper" id="list">${slides}</div></div>`;

const swiper = new Swiper(".swiper", { loop: true, slidesPerView: 2, spaceBetween: 12, speed: 0 });
voteByPosition((button) => reviews[button.closest(".swiper-slide").dataset.swiperSlideIndex]);
addControls({
  Next: () => swiper.slideNext(),
  "Next again": () => swiper.slideNext(),
  Previous: () => swiper.slidePrev(),
});
