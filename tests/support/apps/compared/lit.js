import { css, html, LitElement } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { addStoreControls, store } from "./store.js";

const card = (review) => html`<div class="card" data-hook="review" data-id=${review.id}>
  <i data-hook="review-star-rating" class="a-star-${review.rating}"></i>
  <h4 data-hook="review-title">${review.title}</h4>
  <p data-hook="review-body">${review.text}</p>
  <button @click=${() => store.vote(review.id)}>${review.vote}</button>
  <button @click=${() => store.expand(review.id)}>Expand</button>
</div>`;

class ReviewList extends LitElement {
  static styles = css`:host { display: block } .card { margin: 16px 0; padding: 12px; border: 1px solid #ccc }`;

  connectedCallback() {
    super.connectedCallback();
    store.subscribe(() => this.requestUpdate());
  }

  render() {
    return repeat(store.reviews(), ({ id }) => id, card);
  }
}

addStoreControls();
customElements.define("review-list", ReviewList);
document.querySelector("#app").append(new ReviewList());
