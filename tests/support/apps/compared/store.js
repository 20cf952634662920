// The state of a single-page shop, for each framework to draw. `options` comes from the page.

const PAGE = 6;
const listeners = [];
let product = 0;
let view = { first: 0, count: PAGE, critical: false, newest: false };
const votes = new Set();
const expanded = new Set();

function select() {
  const all = window.options.products[product].filter(({ rating }) => !view.critical || rating <= 3);
  return (view.newest ? all.toReversed() : all).slice(view.first, view.first + view.count).map((review) => ({
    ...review,
    text: expanded.has(review.id) ? `${review.text} The case cracked in a week as well.` : review.text,
    vote: votes.has(review.id) ? "Thanks" : "Helpful",
  }));
}

let reviews = select();

function change(changes = {}) {
  view = { ...view, ...changes };
  reviews = select();
  for (const listener of listeners) listener(reviews);
}

export const store = {
  reviews: () => reviews,
  subscribe(listener) {
    listeners.push(listener);
    return () => listeners.splice(listeners.indexOf(listener), 1);
  },
  vote(id) {
    votes.add(id);
    change();
  },
  expand(id) {
    expanded.add(id);
    change();
  },
};

/** Adds the shop's buttons above the list. */
export function addControls(controls) {
  for (const [label, onclick] of Object.entries(controls)) {
    document
      .querySelector("#controls")
      .append(Object.assign(document.createElement("button"), { textContent: label, onclick }));
  }
}

export function addStoreControls() {
  addControls({
    "Show more": () => change({ count: view.count + 3 }),
    "Next page": () => change({ first: view.first === 0 ? PAGE : 0, count: PAGE }),
    "3 stars or fewer": () => change({ critical: !view.critical, first: 0 }),
    Newest: () => change({ newest: !view.newest, first: 0 }),
    "Another product"() {
      product = (product + 1) % window.options.products.length;
      history.pushState(null, "", `/dp/B00000000${product + 1}`);
      change({ first: 0, count: PAGE, critical: false, newest: false });
    },
  });
}
