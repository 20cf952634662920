import Alpine from "alpinejs";
import { addStoreControls, store } from "./store.js";

document.querySelector("#app").innerHTML = `<div id="list" x-data="shop">
  <template x-for="review in reviews" :key="review.id">
    <div class="card" data-hook="review" :data-id="review.id">
      <i data-hook="review-star-rating" :class="'a-star-' + review.rating"></i>
      <h4 data-hook="review-title" x-text="review.title"></h4>
      <p data-hook="review-body" x-text="review.text"></p>
      <button @click="vote(review.id)" x-text="review.vote"></button><button @click="expand(review.id)">Expand</button>
    </div>
  </template>
</div>`;
Alpine.data("shop", () => ({
  reviews: store.reviews(),
  vote: store.vote,
  expand: store.expand,
  init() {
    store.subscribe((latest) => {
      this.reviews = latest;
    });
  },
}));

addStoreControls();
Alpine.start();
