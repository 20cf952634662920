// Narrows the page to the products whose names or ids hold every word that is typed. The page works without it.
const search = document.querySelector("search");
if (search) {
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const [input, output] = [search.querySelector("input"), search.querySelector("output")];
  const rows = document.querySelectorAll(".index tbody tr");
  const products = [...document.querySelectorAll(".product")].map((article, place) => ({
    article,
    row: rows[place],
    name: fold(article.querySelector("h3").textContent),
  }));

  const show = () => {
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    for (const { article, row, name } of products) {
      article.hidden = row.hidden = !words.every((word) => name.includes(word));
    }
    const shown = products.filter(({ article }) => !article.hidden).length;
    output.value = words.length > 0 ? `${shown} of ${products.length}. Printing now gives only these.` : "";
    document.body.classList.toggle("narrowed", words.length > 0);
  };

  input.addEventListener("input", show);
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a[href^='#product-']");
    if (link && document.querySelector(link.hash).hidden) {
      input.value = "";
      show();
    }
  });
  search.hidden = false;
}
