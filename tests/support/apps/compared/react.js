import { Fragment, createElement as h, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { addStoreControls, store } from "./store.js";

const card = (review) =>
  h(
    "div",
    { className: "card", "data-hook": "review", "data-id": review.id },
    h("i", { "data-hook": "review-star-rating", className: `a-star-${review.rating}` }),
    h("h4", { "data-hook": "review-title" }, review.title),
    h("p", { "data-hook": "review-body" }, review.text),
    h("button", { type: "button", onClick: () => store.vote(review.id) }, review.vote),
    h("button", { type: "button", onClick: () => store.expand(review.id) }, "Expand"),
  );

function App() {
  const reviews = useSyncExternalStore(store.subscribe, store.reviews);
  return h(
    "div",
    { id: "list" },
    reviews.map((review, index) => h(Fragment, { key: index }, card(review), h("hr"))),
  );
}

addStoreControls();
createRoot(document.querySelector("#app")).render(h(App));
