// Every review is in the page, and the pager and the handlers go by position.
import $ from "jquery";
import { cardHtml, voteByPosition } from "./markup.js";
import { addControls } from "./store.js";

const [reviews] = window.options.products;
const list = $('<div id="list">')
  .html(reviews.map((review) => cardHtml(review)).join(""))
  .appendTo("#app");
list.prepend("<h2>Reviews</h2>");
let first = 0;
let count = 5;

function show(from, size) {
  [first, count] = [from % reviews.length, size];
  const cards = list.children().slice(1).hide();
  cards.slice(first, first + count).show();
}

show(0, 5);
voteByPosition((button) => reviews[$(button).parent().index() - 1]);
addControls({
  "Next page": () => show(first + 5, 5),
  "Show more": () => show(first, count + 3),
  Reviews: () => list.toggle(),
});
