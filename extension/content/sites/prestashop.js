SITES.push({
  name: "PrestaShop",
  layouts: [
    {
      card: ".product-comment-list-item",
      title: ".comment-content > :first-child:not(:only-child)",
      body: ".comment-content > p:nth-child(2), .comment-content > p:only-child",
      rating: ".grade-stars",
    },
  ],
});
