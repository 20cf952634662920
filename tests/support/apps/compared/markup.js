// For the shops that write their own HTML.

export const cardHtml = ({ id, rating, title, text }, className = "") =>
  `<div class="card ${className}" data-hook="review" data-id="${id}">
    <i data-hook="review-star-rating" class="a-star-${rating}"></i><h4 data-hook="review-title">${title}</h4>
    <p data-hook="review-body">${text}</p><button>Helpful</button></div>`;

export function addStyle(css) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
}

/** Gives a vote to the review that the library says is at the clicked card's position, in every copy of its card. */
export function voteByPosition(reviewOf) {
  document.querySelector("#app").addEventListener("click", ({ target }) => {
    if (!target.matches(".card > button")) return;
    for (const button of document.querySelectorAll(`[data-id=${reviewOf(target).id}] > button`))
      button.textContent = "Thanks";
  });
}

/** Runs at once, or when the test says so: a shop's scripts may start after ReviewRank has. */
export function start(script) {
  if (window.options.late) window.startShop = script;
  else script();
}
