SITES.push({
  name: "BigCommerce",
  layouts: [
    {
      card: "li.productReview",
      title: ".productReview-title",
      body: ".productReview-body",
      rating: ".productReview-rating",
    },
  ],
});
