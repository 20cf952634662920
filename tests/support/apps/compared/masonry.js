import Masonry from "masonry-layout";
import { addStyle, cardHtml, voteByPosition } from "./markup.js";
import { addControls } from "./store.js";

addStyle(".card { box-sizing: border-box; width: 250px; margin: 0 0 10px }");
const [reviews] = window.options.products;
const list = Object.assign(document.createElement("div"), { id: "list" });
document.querySelector("#app").append(list);
const masonry = new Masonry(list, { itemSelector: ".card", columnWidth: 250, gutter: 10, transitionDuration: 0 });

function showMore(count) {
  const known = masonry.items.length;
  list.insertAdjacentHTML(
    "beforeend",
    reviews
      .slice(known, known + count)
      .map((review) => cardHtml(review))
      .join(""),
  );
  masonry.reloadItems();
  masonry.layout();
}

showMore(6);
voteByPosition((button) => reviews[masonry.getItemElements().indexOf(button.parentNode)]);
addControls({ "Show more": () => showMore(2) });
