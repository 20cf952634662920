/** @returns {Finding | null} */
function findReviews() {
  for (const site of SITES.filter(bySite.isHere)) {
    for (const layout of site.layouts) {
      const cards = [...document.querySelectorAll(layout.card)].map((card) => bySite.read(/** @type {HTMLElement} */ (card), layout));
      if (cards.some((card) => card.text)) {
        const product = { title: document.title, breadcrumbs: [] };
        return { layer: "site", site: site.name, lists: groupCards(cards), product, criticalUrl: null };
      }
    }
  }
  return null;
}
