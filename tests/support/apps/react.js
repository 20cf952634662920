// A shop's review list in React. `options` comes from the page; `window.shop` drives it.
import { Fragment, createElement as h, Suspense, startTransition, useEffect, useState } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server.browser";

const { reviews, keyed, fragments } = window.options;
const root = document.querySelector("#app");

function Review({ review }) {
  const [voted, setVoted] = useState(false);
  // A heavy component, so that a list takes several slices.
  for (const start = performance.now(); performance.now() - start < 3; );
  return h(
    "li",
    { "data-hook": "review", id: review.id, className: voted ? "voted" : "" },
    h("i", { "data-hook": "review-star-rating", className: `a-star-${review.rating}` }),
    h("h4", { "data-hook": "review-title" }, review.title),
    h("p", { "data-hook": "review-body" }, review.text),
    h("button", { type: "button", onClick: () => setVoted(true) }, voted ? `Thanks for ${review.id}` : "Helpful"),
  );
}

function App() {
  const [shown, show] = useState(reviews);
  useEffect(() => {
    window.shop.show = show;
  }, []);
  const items = shown.map((review, index) =>
    h(fragments ? Suspense : Fragment, { key: keyed ? review.id : index }, h(Review, { review })),
  );
  return h("section", null, h("h2", null, `${shown.length} reviews`), h("ul", { id: "list" }, items));
}

window.shop = {
  render: () => createRoot(root).render(h(App)),
  serve() {
    root.innerHTML = renderToString(h(App));
  },
  // In a transition, as Next.js does it, React hydrates in slices with other tasks between them.
  hydrate: () =>
    startTransition(() => {
      hydrateRoot(root, h(App), { onRecoverableError: (error) => window.mismatches.push(error.message) });
    }),
};
