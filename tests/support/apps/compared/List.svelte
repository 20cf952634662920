<script>
  import { store } from "./store.js";

  let reviews = $state.raw(store.reviews());
  store.subscribe((latest) => (reviews = latest));
</script>

{#snippet card(review)}
  <div class="card" data-hook="review" data-id={review.id}>
    <i data-hook="review-star-rating" class="a-star-{review.rating}"></i>
    <h4 data-hook="review-title">{review.title}</h4>
    <p data-hook="review-body">{review.text}</p>
    <button onclick={() => store.vote(review.id)}>{review.vote}</button>
    <button onclick={() => store.expand(review.id)}>Expand</button>
  </div>
{/snippet}

<div id="list">
  {#if window.options.conditional}
    {#each reviews as review (review.id)}
      {#if review.rating !== 4}{@render card(review)}{/if}
    {/each}
  {:else}
    {#each reviews as review (review.id)}
      {@render card(review)}
      <hr />
    {/each}
  {/if}
</div>
