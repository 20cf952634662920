import { createApp, Fragment, h, shallowRef } from "vue";
import { addStoreControls, store } from "./store.js";

const reviews = shallowRef(store.reviews());
store.subscribe((latest) => {
  reviews.value = latest;
});

// Each review's buttons are in a row of their own after its card.
const item = (review) =>
  h(Fragment, { key: review.id }, [
    h("div", { class: "card", "data-hook": "review", "data-id": review.id }, [
      h("i", { "data-hook": "review-star-rating", class: `a-star-${review.rating}` }),
      h("h4", { "data-hook": "review-title" }, review.title),
      h("p", { "data-hook": "review-body" }, review.text),
    ]),
    h("div", { class: "actions" }, [
      h("button", { onClick: () => store.vote(review.id) }, review.vote),
      h("button", { onClick: () => store.expand(review.id) }, "Expand"),
    ]),
  ]);

addStoreControls();
createApp({ render: () => h("div", { id: "list" }, reviews.value.map(item)) }).mount("#app");
