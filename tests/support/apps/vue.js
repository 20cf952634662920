// A shop's review list in Vue. `options` comes from the page; `window.shop` drives it.
import { createApp, createSSRApp, Fragment, h, onMounted, ref } from "vue";
import { renderToString } from "vue/server-renderer";

const { reviews, keyed, fragments } = window.options;
const root = document.querySelector("#app");

const Review = {
  props: ["review"],
  setup(props) {
    const voted = ref(false);
    const vote = () => {
      voted.value = true;
    };
    return () =>
      h("li", { "data-hook": "review", id: props.review.id, class: { voted: voted.value } }, [
        h("i", { "data-hook": "review-star-rating", class: `a-star-${props.review.rating}` }),
        h("h4", { "data-hook": "review-title" }, props.review.title),
        h("p", { "data-hook": "review-body" }, props.review.text),
        h("button", { type: "button", onClick: vote }, voted.value ? `Thanks for ${props.review.id}` : "Helpful"),
      ]);
  },
};

const App = {
  setup() {
    const shown = ref(reviews);
    onMounted(() => {
      window.shop.show = (next) => {
        shown.value = next;
      };
    });
    // The fragments are what `v-for` and `<template v-for>` compile to.
    const item = (review, index) => {
      const key = keyed ? review.id : index;
      return fragments ? h(Fragment, { key }, [h(Review, { review }), h("hr")]) : h(Review, { key, review });
    };
    return () =>
      h("section", [
        h("h2", `${shown.value.length} reviews`),
        h("ul", { id: "list" }, [h(Fragment, shown.value.map(item))]),
      ]);
  },
};

window.shop = {
  render: () => void createApp(App).mount(root),
  async serve() {
    root.innerHTML = await renderToString(createSSRApp(App));
  },
  hydrate: () => void createSSRApp(App).mount(root),
};
